import { html, nothing, type TemplateResult } from "lit";
import {
  type DatasetReport,
  datasetTable,
  foldsTable,
  pairsTable,
  periodTables,
  rankingTable,
  recallsTable,
  riskTables,
  subgroupTables,
} from "../../wasm/src";
import { effectsTables, isBaseline, leadingEffects, mainMetric } from "../../wasm/src/presentation";
import type { Content } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { resultTable } from "../controls/result-table";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";
import { methodTitle } from "./glossary";
import { notesView } from "./notes-view";
import { methodPicker } from "./pickers";
import { riskCharts } from "./risk-view";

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
  const gloss = (key: string): string | undefined => methodTitle(dataset.methods[key].method);
  const tests = [
    pairsTable(dataset, metric),
    ...(report.datasets.length === 1 && dataset.folds > 1 ? [rankingTable(report, metric)] : []),
  ];
  return html`${resultTable(datasetTable(dataset, metric), { action: trainAction(session, outcome, dataset), gloss, section })}
  ${periodTables(dataset, metric).map((table) => resultTable(table))}
  ${dataset.positive === null ? resultTable(recallsTable(dataset)) : nothing}
  ${Object.keys(dataset.methods).length > 1 ? html`<div class="pair">${tests.map((table) => resultTable(table))}</div>` : nothing}`;
}

function effects(dataset: DatasetReport): TemplateResult {
  return html`<div class="pair">
    ${effectsTables(dataset, leadingEffects).map((table) => resultTable(table))}
  </div>`;
}

function curves(dataset: DatasetReport): Content {
  if (dataset.positive === null) return nothing;
  return charts({ kind: "roc", dataset }, { kind: "precision-recall", dataset });
}

/** What a journal asks for. It is drawn only when opened, since most readers do not need it. */
function asRiskModel(session: Session, outcome: Outcome, dataset: DatasetReport): Content {
  const { views } = session.configuration;
  const tables = riskTables(dataset.methods, dataset.name);
  if (tables.length === 0) return nothing;
  const method = outcome.methodOn(dataset);
  const toggled = ({ target }: Event): void =>
    session.choose(outcome, { showsRisk: (target as HTMLDetailsElement).open });
  const content = (): TemplateResult =>
    html`<div class="screen">
      ${views.has("tables") ? tables.map((table) => resultTable(table)) : nothing}
      ${
        views.has("pictures")
          ? html`<h3>The probabilities of ${method}</h3>
              ${riskCharts(dataset.methods[method], `${dataset.name} ${method}`)}`
          : nothing
      }
    </div>`;
  return html`<details ?open=${outcome.showsRisk} @toggle=${toggled}>
    <summary>As a risk model <span class="hint">Intervals, calibration and the decision curve</span></summary>
    ${outcome.showsRisk ? content() : nothing}
  </details>`;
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
  const subgroups = subgroupTables({ [method]: dataset.methods[method] }, dataset.subgroup);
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
    ${session.configuration.views.has("tables") ? [...subgroups.map((table) => resultTable(table)), folds] : nothing}
    ${asRiskModel(session, outcome, dataset)}
  </div>`;
}

export function datasetDetail(session: Session, outcome: Outcome, dataset: DatasetReport): TemplateResult {
  const { views } = session.configuration;
  const scores = views.has("tables") ? tables(session, outcome, dataset) : nothing;
  // The rest waits for the end of a run, which keeps the page responsive while every core is busy.
  if (session.comparing.running) return html`${scores}`;
  const drawn = views.has("pictures");
  return html`${scores} ${views.has("tables") ? effects(dataset) : nothing} ${notesView(dataset.notes)}
  ${drawn ? charts(...(dataset.folds > 1 ? [{ kind: "folds", dataset, metric: outcome.metric } as const] : []), { kind: "gain", dataset }) : nothing}
  ${drawn ? curves(dataset) : nothing} ${oneMethod(session, outcome, dataset, drawn)}`;
}
