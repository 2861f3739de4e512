import { html, nothing, type TemplateResult } from "lit";
import { metrics } from "../../wasm/src";
import { byMeanScore, datasetVerdictParts, percent, scoreOf } from "../../wasm/src/presentation";
import { alert, type Content } from "../controls/basics";
import { progressView } from "../controls/progress";
import { methodTitle } from "../results/glossary";
import { datasetPicker } from "../results/pickers";
import type { Outcome } from "../state/outcome";
import type { Session } from "../state/session";
import { fewerVectorsView } from "./fewer-vectors";
import { modelView } from "./model-view";

function methodButtons(session: Session, outcome: Outcome): Content {
  const { dataset, source, metric } = outcome;
  if (!dataset || !source) return nothing;
  const advised = datasetVerdictParts(dataset, metric).advice?.kept;
  return html`<div class="method-buttons">
    ${byMeanScore(dataset, metric)
      .map((key) => [key, dataset.methods[key]] as const)
      .map(
        ([key, method]) =>
          html`<button class="card" @click=${() => session.train(outcome, source, method)}>
            <b>Train ${key}</b>
            <span class="hint">
              ${methodTitle(method.method)}<br />
              ${metrics[metric].short} ${percent(scoreOf(method, metric).mean)}
              ${key === advised ? html`<span class="tag">advised</span>` : nothing}
            </span>
          </button>`,
      )}
  </div>`;
}

export function modelTab(session: Session, outcome: Outcome): TemplateResult {
  const { bench, training } = outcome;
  const choices = html`${datasetPicker(session, outcome, "Data set to train on")}
  ${methodButtons(session, outcome)}`;
  const state = training?.running ? progressView("Training", training) : alert(training?.problem);
  if (bench) {
    return html`${state} ${modelView(session, bench)} ${fewerVectorsView(session, outcome, bench)}
      <details>
        <summary>Train another model</summary>
        <div class="stack">
          <p class="hint">It replaces this one when it is ready.</p>
          ${choices}
        </div>
      </details>`;
  }
  return html`<div class="stack">
    <div>
      <h3 tabindex="-1" data-lead>Keep a model</h3>
      <p class="hint">
        The method is tuned and fitted on all the rows. You can then save it and score new rows.
      </p>
    </div>
    ${state} ${training?.running ? nothing : choices}
  </div>`;
}
