import { html, type TemplateResult } from "lit";
import type { Tab } from "../state/outcome";

const titles: Record<Tab, string> = {
  results: "Results",
  explorer: "Explorer",
  model: "Model",
  export: "Export",
};

export function tabList(tabs: Tab[], current: Tab, onPick: (tab: Tab) => void): TemplateResult {
  const moveByKey = (event: KeyboardEvent): void => {
    const at = tabs.indexOf(current);
    const moves: Partial<Record<string, number>> = {
      ArrowRight: at + 1,
      ArrowLeft: at - 1,
      Home: 0,
      End: -1,
    };
    const move = moves[event.key];
    if (move === undefined) return;
    event.preventDefault();
    const next = (move + tabs.length) % tabs.length;
    (event.currentTarget as HTMLElement).querySelectorAll("button")[next].focus();
    onPick(tabs[next]);
  };
  return html`<div role="tablist" class="no-print" aria-label="Views of the result" @keydown=${moveByKey}>
    ${tabs.map(
      (tab) =>
        html`<button
          role="tab"
          id="tab-${tab}"
          aria-controls="panel-${tab}"
          aria-selected=${tab === current}
          tabindex=${tab === current ? 0 : -1}
          @click=${() => onPick(tab)}
        >
          ${titles[tab]}
        </button>`,
    )}
  </div>`;
}

export function tabPanel(tab: Tab, current: Tab, content: unknown): TemplateResult {
  return html`<div
    role="tabpanel"
    id="panel-${tab}"
    class="sections ${tab === current ? "" : "inactive"}"
    aria-label=${titles[tab]}
  >
    ${content}
  </div>`;
}
