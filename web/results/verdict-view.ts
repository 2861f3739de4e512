import { html, nothing, type TemplateResult } from "lit";
import type { Content } from "../controls/basics";

export function verdictView(
  [headline, ...sentences]: string[],
  label: string,
  footing: Content = nothing,
): TemplateResult {
  return html`<section class="verdict panel" aria-label=${label}>
    <p class="headline">${headline}</p>
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)} ${footing}
  </section>`;
}
