import { nothing } from "lit";
import type { MethodReport } from "../../wasm/src";
import type { Content } from "../controls/basics";
import { charts } from "../controls/lazy-parts";

/** Whether one model's probabilities can be believed, and whether acting on them helps. */
export function riskCharts(
  { reliability, decisionCurve }: Pick<MethodReport, "reliability" | "decisionCurve">,
  subject: string,
): Content {
  if (!reliability || !decisionCurve) return nothing;
  return charts(
    { kind: "reliability", bins: reliability, subject },
    { kind: "decision-curve", curve: decisionCurve, subject },
  );
}
