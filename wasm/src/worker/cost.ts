import { catalogue } from "../catalogue";
import { coreSettings } from "../core/settings";
import type { Batch, Core, CoreSettings, Outline } from "../core/types";
import type { Cost, PreparedDataset } from "../dataset/types";
import { candidatesOf, fitCount, foldTasks } from "../options/candidates";
import type { Settings } from "../options/schema";
import type { Plan } from "./plan";

/** The sizes that a quick run may be cut to. */
const quickCaps = [10_000, 5000, 3000, 2000, 1000, 500];
/** With fewer bytes than this for kernel rows, one more worker makes a large run slower. */
const usefulCacheBytes = { full: 200e6, raced: 40e6 };

function coreInputs({ dataset, description }: PreparedDataset, settings: Settings): [Outline, CoreSettings] {
  const { classes, rows, validation } = description;
  // The core expects a task to train on all folds but one. Other validations are costed as such a table.
  const trained = validation?.parts.reduce(
    (sum, { trainRows }) => sum + trainRows / validation.parts.length,
    0,
  );
  const scale = trained === undefined ? 1 : trained / rows / (1 - 1 / Math.max(2, settings.folds));
  const labels = classes.map(({ label }) => label);
  return [
    {
      levels: dataset.features.levels,
      classRows: Int32Array.from(classes, ({ count }) => Math.ceil(count * scale)),
    },
    coreSettings(settings, labels, 0),
  ];
}

/** The tasks of a comparison. */
export function batchesOf(core: Core, data: PreparedDataset, plan: Plan, settings: Settings): Batch[] {
  const tasks = candidatesOf(settings).flatMap((candidate) => foldTasks(plan, candidate));
  return core.batchesOf(...coreInputs(data, { ...settings, ...plan }), tasks) as Batch[];
}

export function costOf(core: Core, data: PreparedDataset, plan: Plan, settings: Settings): Cost {
  const { rows, values } = data.dataset.features;
  const [kernel] = settings.kernel;
  const tasks = catalogue.methods.map(({ name }) => ({ repeat: 0, fold: 0, method: name, kernel }));
  const caps = [rows, ...quickCaps, settings.maxTrain ?? rows].filter((cap) => cap <= rows);
  const runs = [...new Set(caps)].map((maxTrain) => {
    const seconds = core.taskSeconds(...coreInputs(data, { ...settings, ...plan, maxTrain }), tasks);
    const perFit = tasks.map(
      (task, at) =>
        [task.method, (seconds[at] * plan.folds * plan.repeats) / fitCount(task, settings)] as const,
    );
    return { maxTrain, fitSeconds: Object.fromEntries(perFit) };
  });
  const trainingRows = Math.min(rows, settings.maxTrain ?? Infinity);
  return {
    runs: runs.sort((a, b) => b.maxTrain - a.maxTrain),
    workerBytes:
      3 * values.byteLength +
      Math.min(8 * trainingRows ** 2, usefulCacheBytes[settings.search === "full" ? "full" : "raced"]),
  };
}
