import { html, nothing, type TemplateResult } from "lit";
import { catalogue, type Entry, metricNames, metrics, type Report } from "../../wasm/src";
import type { VerdictParts } from "../../wasm/src/presentation";
import type { Content } from "../controls/basics";

function methodsOf({ settings }: Report): Entry[] {
  return (settings?.methods ?? []).flatMap((name) =>
    catalogue.methods.filter((entry) => entry.name === name),
  );
}

export function methodTitle(method: string): string | undefined {
  return catalogue.methods.find(({ name }) => name === method)?.title;
}

/** Spells out the short names that the verdict uses. */
export function methodKey(report: Report, { findings, caveats, advice }: VerdictParts): Content {
  const words = [...findings, ...caveats, advice?.text].join().split(/\W+/);
  const methods = methodsOf(report).filter(({ name }) => words.includes(name));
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
