import { catalogue } from "../catalogue";
import { coreSettings } from "../core/settings";
import type { Batch, Core, CoreSettings, Outline } from "../core/types";
import type { Cost, Features, PreparedDataset } from "../dataset/types";
import { candidatesOf, fitCount, foldTasks } from "../options/candidates";
import type { Settings } from "../options/schema";
import type { Plan } from "./plan";

/** The sizes that a quick run may be cut to. */
const quickCaps = [10_000, 5000, 3000, 2000, 1000, 500];
/** With fewer bytes than this for kernel rows, one more worker makes a large run slower. */
const usefulCacheBytes = { full: 200e6, raced: 40e6 };

/** Enough rows of each class, and columns, to see how far the classes overlap. */
const glimpse = { rows: 100, columns: 200 };

/** Evenly spaced rows of the two largest classes. */
function glimpseOf({ dataset: { features, labels }, description }: PreparedDataset): [Features, Int32Array] {
  const largest = description.classes
    .map(({ count }, label) => ({ count, label }))
    .sort((a, b) => b.count - a.count)
    .slice(0, 2);
  const rows = largest.flatMap(({ count, label }) => {
    const picked: number[] = [];
    const stride = Math.ceil(count / glimpse.rows);
    for (let row = 0, seen = 0; row < labels.length; row++) {
      if (labels[row] === label && seen++ % stride === 0) picked.push(row);
    }
    return picked;
  });
  const levels = features.levels.slice(0, glimpse.columns);
  const values = Float64Array.from(
    { length: rows.length * levels.length },
    (_, at) => features.values[Math.floor(at / rows.length) * features.rows + rows[at % rows.length]],
  );
  return [
    { rows: rows.length, levels, values },
    Int32Array.from(rows, (row) => Number(labels[row] === largest[1].label)),
  ];
}

function outlineOf(core: Core, data: PreparedDataset, settings: Settings): Outline {
  const { dataset, description } = data;
  const { classes, rows, validation } = description;
  // The core expects a task to train on all folds but one. Other validations are costed as such a table.
  const trained = validation?.parts.reduce(
    (sum, { trainRows }) => sum + trainRows / validation.parts.length,
    0,
  );
  const scale = trained === undefined ? 1 : trained / rows / (1 - 1 / Math.max(2, settings.folds));
  return {
    levels: dataset.features.levels,
    classRows: Int32Array.from(classes, ({ count }) => Math.ceil(count * scale)),
    overlap: core.classOverlap(...glimpseOf(data)),
  };
}

/** The tasks of a comparison, and what they and others would take. */
export function workOf(
  core: Core,
  data: PreparedDataset,
  plan: Plan,
  settings: Settings,
): { batches: Batch[]; cost: Cost } {
  const outline = outlineOf(core, data, { ...settings, ...plan });
  const labels = data.description.classes.map(({ label }) => label);
  const cappedAt = (maxTrain?: number): CoreSettings =>
    coreSettings({ ...settings, ...plan, maxTrain }, labels, 0);
  const asked = candidatesOf(settings).flatMap((candidate) => foldTasks(plan, candidate));
  const batches = core.batchesOf(outline, cappedAt(settings.maxTrain), asked) as Batch[];

  const { rows, values } = data.dataset.features;
  const [kernel] = settings.kernel;
  const tasks = catalogue.methods.map(({ name }) => ({ repeat: 0, fold: 0, method: name, kernel }));
  const caps = [rows, ...quickCaps, settings.maxTrain ?? rows].filter((cap) => cap <= rows);
  const runs = [...new Set(caps)].map((maxTrain) => {
    const seconds = core.taskSeconds(outline, cappedAt(maxTrain), tasks);
    const perFit = tasks.map(
      (task, at) =>
        [task.method, (seconds[at] * plan.folds * plan.repeats) / fitCount(task, settings)] as const,
    );
    return { maxTrain, fitSeconds: Object.fromEntries(perFit) };
  });
  const trainingRows = Math.min(rows, settings.maxTrain ?? Infinity);
  const cost = {
    runs: runs.sort((a, b) => b.maxTrain - a.maxTrain),
    workerBytes:
      3 * values.byteLength +
      Math.min(8 * trainingRows ** 2, usefulCacheBytes[settings.search === "full" ? "full" : "raced"]),
  };
  return { batches, cost };
}
