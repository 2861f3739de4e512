import { html, nothing, type TemplateResult } from "lit";
import type { Content } from "../controls/basics";
import { inPageWords } from "../controls/page-words";

const adviceMark = "Advice:";

function sentenceView(sentence: string): TemplateResult {
  const text = inPageWords(sentence);
  return text.startsWith(adviceMark)
    ? html`<p class="advice"><b>${adviceMark}</b>${text.slice(adviceMark.length)}</p>`
    : html`<p class="finding">${text}</p>`;
}

export function verdictView(
  [headline, ...sentences]: string[],
  label: string,
  footing: Content = nothing,
): TemplateResult {
  return html`<section class="verdict panel" aria-label=${label}>
    <p class="headline">${inPageWords(headline)}</p>
    ${sentences.map(sentenceView)} ${footing}
  </section>`;
}
