import { html, nothing, type TemplateResult } from "lit";
import {
  type DatasetReport,
  datasetTable,
  foldsTable,
  pairsTable,
  rankingTable,
  recallsTable,
} from "../../wasm/src";
import type { ChartSpec } from "../charts/spec";
import { type Content, noteList } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { resultTable } from "../controls/result-table";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";
import { methodPicker } from "./pickers";

function trainAction(
  session: Session,
  outcome: Outcome,
  { methods }: DatasetReport,
): ((row: number) => Content) | undefined {
  const { source } = outcome;
  if (!source || !session.configuration.views.has("model") || session.comparing.running) return undefined;
  return (row) => {
    const [key, method] = Object.entries(methods)[row];
    return html`<button
      class="quiet small"
      aria-label="Train ${key}"
      @click=${() => session.train(outcome, source, method)}
    >
      Train
    </button>`;
  };
}

function tables(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const { metric, report } = outcome;
  const tests = [
    pairsTable(dataset, metric),
    ...(report.datasets.length === 1 ? [rankingTable(report, metric)] : []),
  ];
  return html`${resultTable(datasetTable(dataset, metric), trainAction(session, outcome, dataset))}
  ${dataset.positive === null ? resultTable(recallsTable(dataset)) : nothing}
  ${dataset.tests[metric].length > 0 ? html`<div class="pair">${tests.map((table) => resultTable(table))}</div>` : nothing}`;
}

function pictures({ metric }: Outcome, dataset: DatasetReport): TemplateResult {
  const curves: ChartSpec[] = [
    { kind: "roc", dataset },
    { kind: "precision-recall", dataset },
  ];
  return html`${charts({ kind: "folds", dataset, metric })}
  ${dataset.positive === null ? nothing : charts(...curves)}`;
}

function oneMethod(
  session: Session,
  outcome: Outcome,
  dataset: DatasetReport,
  drawn: boolean,
): TemplateResult {
  const method = outcome.methodOn(dataset);
  const metric = outcome.report.settings?.metric ?? outcome.metric;
  const folds = html`<details>
    <summary>What each fold chose</summary>
    ${resultTable(foldsTable(dataset, method))}
  </details>`;
  return html`<div class="stack detail-head">
    <div class="section-head">
      <div>
        <h3>A closer look at ${method}</h3>
        <p class="hint">Its mistakes, and the parameters that its search chose.</p>
      </div>
      ${methodPicker(session, outcome, dataset)}
    </div>
    ${drawn ? charts({ kind: "confusion", dataset, method }, { kind: "grid", dataset, method, metric }) : nothing}
    ${session.configuration.views.has("tables") ? folds : nothing}
  </div>`;
}

function notes({ notes }: DatasetReport): Content {
  if (notes.length === 0) return nothing;
  return html`<div class="stack">
    <h3>Notes on this run</h3>
    ${noteList(notes)}
  </div>`;
}

export function datasetDetail(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const { views } = session.configuration;
  // Drawing waits for the end of a run, which keeps the page responsive while every core is busy.
  const drawn = views.has("pictures") && !session.comparing.running;
  return html`${views.has("tables") ? tables(session, outcome, dataset) : nothing} ${notes(dataset)}
  ${drawn ? pictures(outcome, dataset) : nothing} ${oneMethod(session, outcome, dataset, drawn)}`;
}
