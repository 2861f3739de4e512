import { html, nothing, type TemplateResult } from "lit";
import type { Content } from "../controls/basics";
import { inPageWords } from "../controls/page-words";

export function verdictView(
  [headline, ...sentences]: string[],
  label: string,
  footing: Content = nothing,
): TemplateResult {
  return html`<section class="verdict panel" aria-label=${label}>
    <p class="headline">${inPageWords(headline)}</p>
    ${sentences.map((sentence) => html`<p>${inPageWords(sentence)}</p>`)} ${footing}
  </section>`;
}
