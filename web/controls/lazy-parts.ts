import { html, type TemplateResult } from "lit";
import { until } from "lit/directives/until.js";
import type { ChartSpec } from "../charts/spec";
import type { DataSource, Outcome } from "../state/outcome";
import { partNotLoaded, problemOf } from "../state/problem";
import { alert, type Content } from "./basics";

/** Starts a download on first use. What it gives shows nothing, unless the download fails. */
function onDemand(load: () => Promise<unknown>): () => unknown {
  let failure: Promise<Content> | undefined;
  return () => {
    failure ??= load()
      .catch(partNotLoaded)
      .then(
        () => alert(undefined),
        (error: unknown) => alert(problemOf(error)),
      );
    return until(failure);
  };
}

const chartsPart = onDemand(() => import("../charts"));
const explorerPart = onDemand(() => import("../explorer"));
const exportPart = onDemand(() => import("../export"));

export function charts(...specs: ChartSpec[]): TemplateResult {
  return html`${chartsPart()}
    <div class="charts">${specs.map((spec) => html`<ks-chart .spec=${spec}></ks-chart>`)}</div>`;
}

export function explorer({ table, options }: DataSource): TemplateResult {
  return html`${explorerPart()} <ks-explorer .table=${table} .options=${options}></ks-explorer>`;
}

export function exports(
  { report, metric, predictions, folds, source }: Outcome,
  onSaved: () => void,
): TemplateResult {
  return html`${exportPart()}
    <ks-export
      .report=${report}
      .metric=${metric}
      .predictions=${predictions}
      .folds=${folds}
      .source=${source}
      @report-saved=${onSaved}
    ></ks-export>`;
}
