import { html, nothing, type TemplateResult } from "lit";
import type { VerdictParts } from "../../wasm/src/presentation";
import type { Content } from "../controls/basics";
import { inPageWords } from "../controls/page-words";

interface Extras {
  /** What can be done about a warning. */
  remedy?: Content;
  footing?: Content;
}

function paragraphs(style: string, sentences: string[]): TemplateResult[] {
  return sentences.map((sentence) => html`<p class=${style}>${sentence}</p>`);
}

/** The answer and what to do come before the evidence, so that a phone shows them first. */
export function verdictView(
  { warnings, findings, caveats, advice }: VerdictParts,
  label: string,
  { remedy = nothing, footing = nothing }: Extras = {},
): TemplateResult {
  const doubted = warnings.length > 0;
  const [headline, ...otherWarnings] = doubted ? warnings.map(inPageWords) : [findings[0]];
  return html`<section class="verdict panel ${doubted ? "doubted" : ""}" aria-label=${label}>
    <p class="headline">${headline}</p>
    ${paragraphs("caveat", otherWarnings)} ${remedy}
    ${advice ? html`<p class="advice"><b>Advice:</b> ${advice.text}</p>` : nothing}
    ${paragraphs("finding", findings.slice(doubted ? 0 : 1))}
    ${paragraphs("caveat", caveats.map(inPageWords))} ${footing}
  </section>`;
}
