import type { Settings } from "../options/schema";
import { aimMetric, aimOf, byMetric, type MetricName } from "../text/metrics";
import { keyed } from "../report/keyed";
import { rowNumbers } from "../dataset/splits";
import type { OutOfFold } from "../report/predictions";
import type { DatasetReport, PairTest } from "../report/schema";
import { scoreOf } from "../report/standing";
import { rowScores } from "../core/predictions";
import { coreAim } from "../core/settings";
import { effectsReport } from "./effects";
import type { Context } from "./context";
import { candidatesOf } from "../options/candidates";
import { type FoldOutcome, methodReport } from "./method-report";
import { fittingNotes, quickRunNotes } from "./notes";
import type { Prepared } from "./prepare";
import { rankBlocks } from "./ranking";
import { fewEventsNotes, plainSvmNotes, sampleSize } from "./trust-notes";

export interface Finished {
  data: Pick<
    Prepared,
    "description" | "file" | "options" | "plan" | "schema" | "selection" | "sheet" | "sourceRows" | "testRows"
  >;
  truth: Int32Array;
  groups: Int32Array;
  subgroups: Prepared["subgroups"];
  settings: Settings;
  /** For each candidate, its folds in order of repeat and fold. */
  outcomes: FoldOutcome[][];
  withPredictions: boolean;
}

function datasetReport(
  { data, truth, groups, subgroups, settings, outcomes }: Finished,
  { core }: Context,
): DatasetReport {
  const { description, plan } = data;
  const labels = description.classes.map(({ label }) => label);
  const candidates = candidatesOf(settings);
  const keys = candidates.map(({ key }) => key);
  const aim = aimOf(settings);
  const judge = {
    labels,
    truth: { labels: truth, classes: labels.length, groups, aim: coreAim(aim) },
    aim,
    subgroups,
  };
  const methods = candidates.map((candidate, index) => ({
    ...methodReport(core, candidate, outcomes[index], judge),
    ...effectsReport(
      core,
      outcomes[index].map(({ tuning }) => tuning[0]),
      data.schema,
    ),
  }));
  const scoresOf = (metric: MetricName): number[][] =>
    methods[0].folds.map((_, fold) => methods.map(({ folds }) => scoreOf(folds[fold], metric)));
  const { tests, chance } = core.compareMethods(judge.truth, outcomes);
  const pairsOf = (metric: MetricName): PairTest[] =>
    tests
      .flatMap((test) => (test.metric === metric ? test.pairs : []))
      .map((pair) => ({ ...pair, a: keys[pair.a], b: keys[pair.b] }));
  const size = sampleSize(description);
  const fittings = methods.map(({ counts }, index) => ({
    ...candidates[index],
    counts,
    searches: outcomes[index].flatMap(({ tuning }) => tuning),
  }));
  const { validation } = description;
  const trainRows = validation
    ? Math.max(...validation.parts.map((part) => part.trainRows))
    : description.rows - Math.min(...methods[0].folds.map(({ testRows }) => testRows));
  // One test set has one interval of the AUC, the bootstrap's.
  for (const [at, { intervals }] of plan.folds === 1 ? methods.entries() : []) {
    if (intervals) Object.assign(intervals.auc, { low: chance[at].low, high: chance[at].high });
  }
  const report: DatasetReport = {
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
    ...(validation && { validation }),
    notes: [
      ...quickRunNotes(trainRows, settings.maxTrain),
      ...description.notes,
      ...fewEventsNotes(description),
      ...fittingNotes(fittings, settings),
    ],
    ...(aimMetric(aim) && { aim }),
    ...(subgroups && { subgroup: subgroups.column }),
    ...(size && { eventsPerParameter: size.events / size.parameters }),
    methods: keyed(keys, methods),
    curvesFrom: "probability",
    testedOn: "rows",
    tests: byMetric(pairsOf, aim),
    chance: keyed(keys, chance),
    ranking: byMetric((metric) => rankBlocks(core, { methods: keys, scores: scoresOf(metric) }), aim),
  };
  return { ...report, notes: [...report.notes, ...plainSvmNotes(report, settings)] };
}

/** Only the rows that were tested: in time order or with a test set, that is not all. */
function outOfFold({ data, truth, settings, outcomes }: Finished): OutOfFold {
  const places = new Int32Array(truth.length).fill(-1);
  for (const { rows } of outcomes[0]) for (const row of rows) places[row] = 0;
  const tested = places.map((_, row) => row).filter((row) => places[row] === 0);
  tested.forEach((row, place) => (places[row] = place));
  const runs = candidatesOf(settings).flatMap(({ key }, index) => {
    const repeats = Array.from({ length: data.plan.repeats }, (_, repeat) => ({
      method: key,
      repeat: repeat + 1,
      folds: new Int32Array(tested.length),
      predicted: new Int32Array(tested.length),
      scores: new Float64Array(tested.length),
      probabilities: data.description.classes.length === 2 ? new Float64Array(tested.length) : null,
    }));
    for (const outcome of outcomes[index]) {
      const { repeat, fold, rows, predicted } = outcome;
      const { probabilities } = repeats[repeat];
      const scores = rowScores(outcome);
      rows.forEach((row, at) => {
        repeats[repeat].folds[places[row]] = fold + 1;
        repeats[repeat].predicted[places[row]] = predicted[at];
        repeats[repeat].scores[places[row]] = scores[at];
        if (probabilities) probabilities[places[row]] = outcome.probabilities[at];
      });
    }
    return repeats;
  });
  const numbers = rowNumbers(data);
  const labels = data.description.classes.map(({ label }) => label);
  return {
    dataset: data.description.name,
    labels,
    rows: tested.map((row) => numbers[row]),
    truth: tested.map((row) => truth[row]),
    runs,
  };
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
