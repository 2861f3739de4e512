import { html, nothing, type TemplateResult } from "lit";
import { type DatasetReport, type MetricName, metrics, metricsFor } from "../../wasm/src";
import { type Choice, type Content, picker } from "../controls/basics";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";

export function metricPicker(session: Session, outcome: Outcome): TemplateResult {
  const choices = metricsFor(outcome.dataset?.aim).map((name): Choice<MetricName> => {
    const { title, short } = metrics[name];
    return [name, title === short ? title : `${title} (${short})`];
  });
  return html`<div class="metric-choice">
    ${picker("Judge by", choices, outcome.metric, (metric) => session.choose(outcome, { metric }))}
    <p class="hint">${metrics[outcome.metric].description}</p>
  </div>`;
}

export function datasetPicker(session: Session, outcome: Outcome, label: string): Content {
  const choices = outcome.report.datasets.map(({ name }): Choice => [name, name]);
  if (choices.length < 2) return nothing;
  return html`<div class="row">
    ${picker(label, choices, outcome.dataset?.name ?? "", (datasetName) => session.choose(outcome, { datasetName }))}
  </div>`;
}

export function methodPicker(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const choices = Object.keys(dataset.methods).map((key): Choice => [key, key]);
  return picker("Method", choices, outcome.methodOn(dataset), (methodKey) =>
    session.choose(outcome, { methodKey }),
  );
}
