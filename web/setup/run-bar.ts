import { html, nothing, type TemplateResult } from "lit";
import { type Estimate, resolveOptions } from "../../wasm/src";
import { candidatesOf, duration, plural, withThousands } from "../../wasm/src/presentation";
import { alert } from "../controls/basics";
import type { Session } from "../state/session";

function obstacle({ valid, reading, selected }: Session): string {
  if (reading) return "Reading…";
  if (!valid) return "Correct the marked field first.";
  return selected?.problem?.code === "ambiguous-target"
    ? "Choose the class column first."
    : "See the message above, or open another file.";
}

function forecast({ inputs }: Session, { seconds, maxTrain, quickSeconds = 0 }: Estimate): string {
  const leftOut = inputs.filter((input) => !input.ready).length;
  const time = maxTrain
    ? `Estimated time: ${duration(quickSeconds)} for a quick run, or ${duration(seconds)} in full. ` +
      `A quick run trains on at most ${withThousands(maxTrain)} rows, and still tests every row.`
    : `Estimated time: ${duration(seconds)}.`;
  return leftOut > 0 ? `${time} ${plural(leftOut, "file")} will be left out.` : time;
}

export function runBar(session: Session): TemplateResult {
  const candidates = candidatesOf(resolveOptions(session.settings.options));
  const estimate = session.canCompare ? session.estimate : undefined;
  const maxTrain = estimate?.maxTrain;
  const quickRun = html`<button class="primary" @click=${() => session.compare(maxTrain)}>Quick run</button>`;
  return html`<div class="run-bar stack no-print">
    ${alert(session.comparing.problem)}
    <div class="row">
      ${maxTrain ? quickRun : nothing}
      <button class=${maxTrain ? "" : "primary"} ?disabled=${!estimate} @click=${() => session.compare()}>
        Compare ${maxTrain ? "in full" : plural(candidates.length, "method")}
      </button>
      <p class="hint">${estimate ? forecast(session, estimate) : obstacle(session)}</p>
    </div>
  </div>`;
}
