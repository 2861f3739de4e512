// Notes on how far a result can be trusted, which the verdict repeats.
import { catalogue } from "../catalogue";
import type { Description } from "../dataset/types";
import type { Note } from "../errors";
import type { Settings } from "../options/schema";
import { fixed, percent } from "../report/format";
import type { DatasetReport } from "../report/schema";
import { beatsChance } from "../report/standing";
import { metrics } from "../text/metrics";
import { plural, quoted } from "../text/wording";

/** The customary least for a risk model (Peduzzi et al., 1996). */
const enoughEventsPerParameter = 10;
/** In AUC. Less is not worth a sentence. */
const notableLoss = 0.03;

/** The rarer class's rows, and what a regression on all the columns would fit. Undefined with more than two classes. */
export function sampleSize({
  classes,
  columns,
}: Description): { label: string; events: number; parameters: number } | undefined {
  if (classes.length > 2) return undefined;
  const { label, count } = classes[0].count < classes[1].count ? classes[0] : classes[1];
  const parametersOf = ({ role, levels = 2 }: Description["columns"][number]): number =>
    role === "category" ? Math.max(levels - 1, 1) : Number(role === "number");
  return { label, events: count, parameters: columns.reduce((sum, column) => sum + parametersOf(column), 0) };
}

export function fewEventsNotes(description: Description): Note[] {
  const size = sampleSize(description);
  if (!size || size.events >= enoughEventsPerParameter * size.parameters) return [];
  const { label, events, parameters } = size;
  const message = `Few events: there are only ${plural(events, `${quoted(label)} row`)} for ${plural(parameters, "predictor parameter")} (${fixed(events / parameters, 1)} each, where ${enoughEventsPerParameter} is a usual least), so another sample could give a quite different model.`;
  return [{ code: "few-events", rank: "caveat", message }];
}

/** Without this, a reader takes the plain SVM's low AUC for what rebalancing gains. */
export function plainSvmNotes(dataset: DatasetReport, settings: Settings): Note[] {
  if (["auc", "ap"].includes(settings.metric) || dataset.aim || !beatsChance(dataset)) return [];
  const results = Object.entries(dataset.methods);
  const rebalances = (name: string): boolean =>
    name !== "svc" && catalogue.methods.some((entry) => entry.name === name && entry.takesKernel);
  const losses = results
    .filter(([, { method }]) => method === "svc")
    .flatMap(([key, plain]) =>
      results
        .filter(([, { method, kernel }]) => rebalances(method) && kernel === plain.kernel)
        .map(([rival, { auc }]) => ({ key, rival, own: plain.auc.mean, other: auc.mean })),
    );
  const worst = losses.sort((a, b) => b.other - b.own - (a.other - a.own)).at(0);
  if (!worst || worst.other - worst.own < notableLoss) return [];
  const message = `The AUC of ${worst.key} is ${percent(worst.own)}, against ${percent(worst.other)} for ${worst.rival}. Tuning it for ${metrics[settings.metric].short} at a fixed threshold can cost it that much, so do not credit the gap to over-sampling or weights before comparing with the metric auc.`;
  return [{ code: "svc-tuned-for-threshold", rank: "caveat", message }];
}
