import { html, nothing, type TemplateResult } from "lit";
import { resolveOptions } from "../../wasm/src/options";
import { plural, withThousands } from "../../wasm/src/read/wording";
import { duration } from "../../wasm/src/report/format";
import { alert } from "../controls/basics";
import type { Session } from "../state/session";

function obstacle({ settings, reading }: Session): string {
  if (reading) return "Reading…";
  return settings.valid ? "Settle the point marked above first." : "Correct the settings first.";
}

function forecast({ inputs }: Session, seconds: number): string {
  const leftOut = inputs.filter((input) => !input.ready).length;
  const time = `Estimated time: ${duration(seconds)}.`;
  return leftOut > 0 ? `${time} ${plural(leftOut, "file")} will be left out.` : time;
}

function quickOffer(session: Session, maxTrain: number, seconds: number): TemplateResult {
  return html`<div class="row">
    <button class="primary" @click=${() => session.compare(maxTrain)}>Quick run</button>
    <p class="hint">
      Estimated time: ${duration(seconds)}. Trains on at most ${withThousands(maxTrain)} rows a split, rare
      ones first, and still tests every row.
    </p>
  </div>`;
}

export function runBar(session: Session): TemplateResult {
  const { methods, kernel } = resolveOptions(session.settings.options);
  const estimate = session.canCompare ? session.estimate : undefined;
  const { maxTrain, quickSeconds = 0 } = estimate ?? {};
  return html`<div class="run-bar stack no-print">
    ${alert(session.comparing.problem)} ${maxTrain ? quickOffer(session, maxTrain, quickSeconds) : nothing}
    <div class="row">
      <button class=${maxTrain ? "" : "primary"} ?disabled=${!estimate} @click=${() => session.compare()}>
        Compare ${maxTrain ? "on all rows" : plural(methods.length * kernel.length, "method")}
      </button>
      <p class="hint">${estimate ? forecast(session, estimate.seconds) : obstacle(session)}</p>
    </div>
  </div>`;
}
