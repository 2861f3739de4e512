import { html, nothing, type TemplateResult } from "lit";
import {
  type DatasetReport,
  datasetTable,
  foldsTable,
  pairsTable,
  rankingTable,
  recallsTable,
} from "../../wasm/src";
import { isBaseline, mainMetric, plural } from "../../wasm/src/presentation";
import { type Content, isWarning, noteList } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { resultTable } from "../controls/result-table";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";
import { methodPicker } from "./pickers";

const mostClassesInHalfARow = 10;

function trainAction(
  session: Session,
  outcome: Outcome,
  { methods }: DatasetReport,
): ((key: string) => Content) | undefined {
  const { source } = outcome;
  if (!source || !session.configuration.views.has("model") || session.comparing.running) return undefined;
  return (key) =>
    html`<button
      class="quiet small"
      aria-label="Train ${key}"
      @click=${() => session.train(outcome, source, methods[key])}
    >
      Train
    </button>`;
}

function tables(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const { metric, report } = outcome;
  const section = (key: string): string =>
    isBaseline(dataset.methods[key].method) ? "Baselines" : "Support vector machines";
  const tests = [
    pairsTable(dataset, metric),
    ...(report.datasets.length === 1 ? [rankingTable(report, metric)] : []),
  ];
  return html`${resultTable(datasetTable(dataset, metric), { action: trainAction(session, outcome, dataset), section })}
  ${dataset.positive === null ? resultTable(recallsTable(dataset)) : nothing}
  ${dataset.tests[metric].length > 0 ? html`<div class="pair">${tests.map((table) => resultTable(table))}</div>` : nothing}`;
}

function curves(dataset: DatasetReport): Content {
  if (dataset.positive === null) return nothing;
  return charts({ kind: "roc", dataset }, { kind: "precision-recall", dataset });
}

function oneMethod(
  session: Session,
  outcome: Outcome,
  dataset: DatasetReport,
  drawn: boolean,
): TemplateResult {
  const method = outcome.methodOn(dataset);
  const metric = mainMetric(outcome.report);
  const confusion = { kind: "confusion", dataset, method } as const;
  const grid = { kind: "grid", dataset, method, metric } as const;
  const chartRows =
    dataset.classes.length > mostClassesInHalfARow ? [[confusion], [grid]] : [[confusion, grid]];
  const folds = html`<details>
    <summary>What each fold chose</summary>
    ${resultTable(foldsTable(dataset, method))}
  </details>`;
  return html`<div class="screen detail-head">
    <div class="section-head">
      <div>
        <h3>A closer look at ${method}</h3>
        <p class="hint">Its mistakes, and the parameters that its search chose.</p>
      </div>
      ${methodPicker(session, outcome, dataset)}
    </div>
    ${drawn ? chartRows.map((specs) => charts(...specs)) : nothing}
    ${session.configuration.views.has("tables") ? folds : nothing}
  </div>`;
}

/** The notes that bear on the result stand with the verdict. These are the rest. */
function routineNotes({ notes }: DatasetReport): Content {
  const routine = notes.filter((note) => !isWarning(note));
  if (routine.length === 0) return nothing;
  return html`<details class="routine">
    <summary>${plural(routine.length, "routine note")} on this run</summary>
    ${noteList(routine)}
  </details>`;
}

export function datasetDetail(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const { views } = session.configuration;
  const scores = views.has("tables") ? tables(session, outcome, dataset) : nothing;
  // The rest waits for the end of a run, which keeps the page responsive while every core is busy.
  if (session.comparing.running) return html`${scores}`;
  const drawn = views.has("pictures");
  return html`${scores}
    <div class="pair">${drawn ? charts({ kind: "folds", dataset, metric: outcome.metric }) : nothing}</div>
    ${drawn ? curves(dataset) : nothing} ${oneMethod(session, outcome, dataset, drawn)}
    ${routineNotes(dataset)}`;
}
