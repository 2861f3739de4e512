import { html, nothing, type TemplateResult } from "lit";
import { catalogue, type Entry, metricNames, metrics, type Report } from "../../wasm/src";
import type { Content } from "../controls/basics";

function methodsOf({ settings }: Report): Entry[] {
  return (settings?.methods ?? []).flatMap((name) =>
    catalogue.methods.filter((entry) => entry.name === name),
  );
}

/** Spells out the short names that the verdict and the tables use. */
export function methodKey(report: Report): Content {
  const methods = methodsOf(report);
  if (methods.length === 0) return nothing;
  return html`<dl class="method-key hint">
    ${methods.map(
      ({ name, title }) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${title}</dd>
        </div>`,
    )}
  </dl>`;
}

function definitions(entries: Entry[]): TemplateResult {
  return html`<dl class="definitions">
    ${entries.map(
      ({ name, title, description }) =>
        html`<dt>${name}</dt>
          <dd>${title === name ? nothing : `${title}.`} <span class="muted">${description}</span></dd>`,
    )}
  </dl>`;
}

export function glossary(report: Report): TemplateResult {
  const scores = metricNames.map((name) => ({ ...metrics[name], name: metrics[name].short }));
  return html`<details>
    <summary>What the methods and scores mean</summary>
    <div class="pair">${definitions(methodsOf(report))} ${definitions(scores)}</div>
  </details>`;
}
