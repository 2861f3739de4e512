// The entry point. It loads nothing that needs a DOM or a recent browser until it has seen both,
// so that importing it on a server is harmless and an old browser gets a sentence.
import { isSupported } from "./element/browser-support";

function sentenceElement(sentence: string): CustomElementConstructor {
  return class extends HTMLElement {
    constructor() {
      super();
      this.attachShadow({ mode: "open" }).appendChild(document.createElement("p")).textContent = sentence;
    }
  };
}

async function loadElement(): Promise<CustomElementConstructor> {
  if (!isSupported()) {
    return sentenceElement(
      "This browser is too old for kernel-smote, or has WebAssembly switched off. " +
        "Use Chrome or Edge 123, Firefox 121, Safari 17.5, or a later version.",
    );
  }
  return import("./element/element").then(
    (module) => module.KernelSmoteElement,
    () => sentenceElement("kernel-smote could not be loaded. Check the connection, and reload the page."),
  );
}

if (typeof customElements !== "undefined") {
  void loadElement().then((element) => {
    if (!customElements.get("kernel-smote")) customElements.define("kernel-smote", element);
  });
}
