import { html, nothing, type TemplateResult } from "lit";
import { datasetVerdict, resultTables } from "../../wasm/src";
import type { Content } from "../controls/basics";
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

function acrossDatasets(session: Session, { report, metric }: Outcome): TemplateResult {
  const { views } = session.configuration;
  const ranked = report.scoreTable ? "score" : metric;
  const ranking = report.ranking[ranked];
  const drawn =
    views.has("pictures") && !session.comparing.running && ranking.criticalDifference !== undefined;
  const [overview, ranks, control] = views.has("tables")
    ? resultTables(report, metric).map((table) => resultTable(table))
    : [];
  const diagram = drawn ? charts({ kind: "critical-difference", ranking, metric: ranked }) : nothing;
  return html`${overview}
    <div class="pair">${ranks} ${diagram}</div>
    ${control}`;
}

export function resultsTab(session: Session, outcome: Outcome): TemplateResult {
  const { dataset, report, metric } = outcome;
  if (!dataset) return html`${directionChoice(session, outcome)} ${acrossDatasets(session, outcome)}`;
  const picker = html`<div class="stack no-print">
    ${metricPicker(session, outcome)} ${glossary(report)}
  </div>`;
  if (report.datasets.length === 1) return html`${picker} ${datasetDetail(session, outcome, dataset)}`;
  const detail = html`<div class="stack detail-head">
      <div class="section-head">
        <div><h2>${dataset.name} in detail</h2></div>
        ${datasetPicker(session, outcome, "Data set")}
      </div>
      ${
        session.configuration.views.has("verdict")
          ? verdictView(datasetVerdict(dataset, metric), "Verdict on this data set")
          : nothing
      }
    </div>
    ${datasetDetail(session, outcome, dataset)}`;
  return html`${picker} ${acrossDatasets(session, outcome)} ${session.comparing.running ? nothing : detail}`;
}
