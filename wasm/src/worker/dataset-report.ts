import type { Settings } from "../options/schema";
import { byMetric, type MetricName } from "../text/metrics";
import { keyed } from "../report/keyed";
import type { OutOfFold } from "../report/predictions";
import type { DatasetReport } from "../report/schema";
import type { Context } from "./context";
import { candidatesOf } from "../options/candidates";
import { type FoldOutcome, methodReport } from "./method-report";
import { fittingNotes, quickRunNotes } from "./notes";
import type { Prepared } from "./prepare";
import { finiteOrNull, rankBlocks } from "./ranking";

export interface Finished {
  data: Pick<Prepared, "description" | "file" | "options" | "plan" | "selection" | "sheet" | "sourceRows">;
  truth: Int32Array;
  settings: Settings;
  /** For each candidate, its folds in order of repeat and fold. */
  outcomes: FoldOutcome[][];
  withPredictions: boolean;
}

function datasetReport({ data, truth, settings, outcomes }: Finished, { core }: Context): DatasetReport {
  const { description, plan } = data;
  const labels = description.classes.map(({ label }) => label);
  const candidates = candidatesOf(settings);
  const keys = candidates.map(({ key }) => key);
  const methods = candidates.map((candidate, index) =>
    methodReport(core, candidate, outcomes[index], labels, truth),
  );
  const scoresOf = (metric: MetricName): number[][] =>
    methods[0].folds.map((_, fold) => methods.map(({ folds }) => folds[fold][metric]));
  const testInput = (metric: MetricName): [Float64Array, number, number] => [
    Float64Array.from(scoresOf(metric).flat()),
    keys.length,
    1 / (plan.folds - 1),
  ];
  const fittings = methods.map(({ counts }, index) => ({
    ...candidates[index],
    counts,
    searches: outcomes[index].flatMap(({ tuning }) => tuning),
  }));
  const trainRows = description.rows - Math.min(...methods[0].folds.map(({ testRows }) => testRows));
  return {
    name: description.name,
    file: data.file,
    ...(data.sheet !== undefined && { sheet: data.sheet }),
    options: data.options,
    selection: data.selection,
    rows: description.rows,
    target: description.target,
    positive: description.positive ?? null,
    classes: description.classes,
    columns: description.columns.map(({ name, role, reason }) => ({ name, role, ...(reason && { reason }) })),
    ...plan,
    notes: [
      ...quickRunNotes(trainRows, settings.maxTrain),
      ...description.notes,
      ...fittingNotes(fittings, settings),
    ],
    methods: keyed(keys, methods),
    tests: byMetric((metric) =>
      core
        .compareFolds(...testInput(metric))
        .map((pair) => ({ ...pair, a: keys[pair.a], b: keys[pair.b], t: finiteOrNull(pair.t) })),
    ),
    chance: keyed(keys, core.testAgainstChance(...testInput("auc"))),
    ranking: byMetric((metric) => rankBlocks(core, { methods: keys, scores: scoresOf(metric) }, false)),
  };
}

function outOfFold({ data, truth, settings, outcomes }: Finished): OutOfFold {
  const runs = candidatesOf(settings).flatMap(({ key }, index) => {
    const repeats = Array.from({ length: data.plan.repeats }, (_, repeat) => ({
      method: key,
      repeat: repeat + 1,
      folds: new Int32Array(truth.length),
      predicted: new Int32Array(truth.length),
      scores: new Float64Array(truth.length),
    }));
    for (const { repeat, fold, rows, predicted, scores } of outcomes[index]) {
      rows.forEach((row, at) => {
        repeats[repeat].folds[row] = fold + 1;
        repeats[repeat].predicted[row] = predicted[at];
        repeats[repeat].scores[row] = scores[at];
      });
    }
    return repeats;
  });
  const labels = data.description.classes.map(({ label }) => label);
  return { dataset: data.description.name, labels, rows: data.sourceRows.map((row) => row + 1), truth, runs };
}

export function summarise(
  finished: Finished,
  context: Context,
): { report: DatasetReport; predictions?: OutOfFold } {
  return {
    report: datasetReport(finished, context),
    predictions: finished.withPredictions ? outOfFold(finished) : undefined,
  };
}
