import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { OperatingPoint, SavedModel } from "../../wasm/src";
import { percent } from "../../wasm/src/presentation";
import { type Content, valueOf } from "../controls/basics";
import { charts } from "../controls/lazy-parts";
import type { ModelBench } from "../state/model-bench";

function nearestIndex(points: OperatingPoint[], threshold: number): number {
  const gaps = points.map((point) => Math.abs(point.threshold - threshold));
  return gaps.indexOf(Math.min(...gaps));
}

function reading(name: string, value: string): TemplateResult {
  return html`<div>
    <dt>${name}</dt>
    <dd>${value}</dd>
  </div>`;
}

export function operatingPointView(bench: ModelBench, model: SavedModel): Content {
  const { operatingPoints: points, threshold, calibration } = model;
  if (points.length === 0 || !calibration) return nothing;
  const index = nearestIndex(points, threshold);
  const { sensitivity, specificity, precision } = points[index];
  const restore = (): Promise<void> => {
    bench.moveThreshold(bench.ownThreshold);
    return bench.score();
  };
  return html`<div class="stack">
    <div class="section-head">
      <div>
        <h3><label for="threshold">Operating point</label></h3>
        <p class="hint">
          Trade cases found against false alarms. The threshold is saved with the model. These figures come
          from the out-of-fold scores that tuned it, so they can be a little kinder than the comparison's.
        </p>
      </div>
      <button class="quiet small" ?disabled=${threshold === bench.ownThreshold} @click=${restore}>
        Reset
      </button>
    </div>
    <dl class="readings">
      ${reading("Sensitivity", percent(sensitivity))} ${reading("Specificity", percent(specificity))}
      ${reading("Precision", percent(precision))} ${reading("Threshold", threshold.toPrecision(3))}
    </dl>
    <div>
      <input
        id="threshold"
        type="range"
        min="0"
        max=${points.length - 1}
        .value=${live(String(index))}
        aria-valuetext="Sensitivity ${percent(sensitivity)}, specificity ${percent(specificity)}"
        @input=${(event: Event) => bench.moveThreshold(points[Number(valueOf(event))].threshold)}
        @change=${() => bench.score()}
      />
      <div class="slider-ends hint"><span>Find more cases</span><span>Fewer false alarms</span></div>
    </div>
    ${charts({ kind: "operating-point", points, threshold, subject: bench.title }, { kind: "reliability", bins: calibration.reliability, subject: bench.title })}
  </div>`;
}
