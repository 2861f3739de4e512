import { html, type TemplateResult } from "lit";

export function verdictView([headline, ...sentences]: string[], label: string): TemplateResult {
  return html`<section class="verdict panel" aria-label=${label}>
    <p class="headline">${headline}</p>
    ${sentences.map((sentence) => html`<p>${sentence}</p>`)}
  </section>`;
}
