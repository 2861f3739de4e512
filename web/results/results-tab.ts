import { html, nothing, type TemplateResult } from "lit";
import { type Ranking, resultTables } from "../../wasm/src";
import { datasetVerdictParts } from "../../wasm/src/presentation";
import { type Choice, type Content, picker } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import { resultTable } from "../controls/result-table";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";
import { datasetDetail } from "./dataset-detail";
import { glossary } from "./glossary";
import { datasetPicker, metricPicker } from "./pickers";
import { verdictView } from "./verdict-view";

function directionChoice(session: Session, { scores, report }: Outcome): Content {
  if (!scores) return nothing;
  const lowerIsBetter = report.scoreTable?.lowerIsBetter ?? false;
  return html`<label class="check no-print">
    <input
      type="checkbox"
      .checked=${lowerIsBetter}
      @change=${() => session.rankScores(scores, !lowerIsBetter)}
    />
    Lower scores are better, as with an error rate
  </label>`;
}

function controlPicker(session: Session, outcome: Outcome, { control, means }: Ranking): Content {
  if (!control || control.tests.length < 2 || session.comparing.running) return nothing;
  const choices = Object.keys(means).map((name): Choice => [name, name]);
  return html`<div class="row no-print">
    ${picker("Control", [["", "Whichever ranks first"], ...choices], control.named ? control.method : "", (name) => void session.setControl(outcome, name || undefined))}
  </div>`;
}

function acrossDatasets(session: Session, outcome: Outcome): TemplateResult {
  const { report, metric } = outcome;
  const { views } = session.configuration;
  const ranked = report.scoreTable ? "score" : metric;
  const ranking = report.ranking[ranked];
  const drawn =
    views.has("pictures") && !session.comparing.running && ranking.criticalDifference !== undefined;
  const [overview, ranks, ...controls] = views.has("tables")
    ? resultTables(report, metric).map((table) => resultTable(table))
    : [];
  const diagram = drawn ? charts({ kind: "critical-difference", ranking, metric: ranked }) : nothing;
  return html`${overview}
    <div class="pair">${ranks} ${diagram}</div>
    ${controls.map((table) => html`<div class="stack">${table} ${controlPicker(session, outcome, ranking)}</div>`)}`;
}

export function resultsTab(session: Session, outcome: Outcome): TemplateResult {
  const { dataset, report, metric } = outcome;
  if (!dataset) return html`${directionChoice(session, outcome)} ${acrossDatasets(session, outcome)}`;
  const choice = html`<div class="stack no-print">
    ${metricPicker(session, outcome)} ${glossary(report)}
  </div>`;
  if (report.datasets.length === 1) return html`${choice} ${datasetDetail(session, outcome, dataset)}`;
  const detail = html`<div class="stack detail-head">
      <div class="section-head">
        <div><h2>${dataset.name} in detail</h2></div>
        ${datasetPicker(session, outcome, "Data set")}
      </div>
      ${
        session.configuration.views.has("verdict")
          ? verdictView(datasetVerdictParts(dataset, metric), "Verdict on this data set")
          : nothing
      }
    </div>
    ${datasetDetail(session, outcome, dataset)}`;
  return html`${choice} ${acrossDatasets(session, outcome)} ${session.comparing.running ? nothing : detail}`;
}
