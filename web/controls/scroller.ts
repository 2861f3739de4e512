import { html, nothing, type TemplateResult } from "lit";
import { AsyncDirective, directive, type ElementPart } from "lit/async-directive.js";

/** Keeps the attribute `data-more` on an element while part of its content lies out of sight to the right. */
class MarkOverflow extends AsyncDirective {
  private box?: Element;
  private readonly mark = (): void => {
    const { box } = this;
    box?.toggleAttribute("data-more", box.scrollWidth - box.scrollLeft - box.clientWidth > 1);
  };
  private readonly resizes = new ResizeObserver(this.mark);

  render(): typeof nothing {
    return nothing;
  }

  override update({ element }: ElementPart): typeof nothing {
    this.box = element;
    element.addEventListener("scroll", this.mark);
    this.reconnected();
    return nothing;
  }

  override reconnected(): void {
    for (const each of this.box ? [this.box, ...this.box.children] : []) this.resizes.observe(each);
  }

  override disconnected(): void {
    this.resizes.disconnect();
  }
}

const markOverflow = directive(MarkOverflow);

/** A box for wide tables, which says so when it hides columns. */
export function scroller(label: string, content: unknown, style = ""): TemplateResult {
  return html`<div class="scroll-box">
    <div class="scroller ${style}" role="group" tabindex="0" aria-label=${label} ${markOverflow()}>
      <div>${content}</div>
    </div>
    <p class="more hint no-print" aria-hidden="true">Scroll for more columns →</p>
  </div>`;
}
