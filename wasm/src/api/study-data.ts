import { coreSettings } from "../core/settings";
import type { FoldTask } from "../core/types";
import type { Settings } from "../options/schema";
import type { Candidate } from "../options/candidates";
import type { StudyData } from "../worker/operations";
import type { Prepared } from "../worker/prepare";

export function studyData(
  { dataset, description, plan }: Prepared,
  settings: Settings,
  workerBytes: number,
): StudyData {
  const labels = description.classes.map(({ label }) => label);
  return { dataset, settings: coreSettings({ ...settings, ...plan }, labels, workerBytes) };
}

/** With fewer bytes than this for kernel rows, one more worker makes a large run slower. */
const usefulCacheBytes = 200e6;

/** What each worker needs for this data set: it and its encoded copies, and room for kernel rows. */
export function workerNeed({ dataset: { features } }: Prepared, { maxTrain }: Settings): number {
  const trainingRows = Math.min(features.rows, maxTrain ?? Infinity);
  return 3 * features.values.byteLength + Math.min(8 * trainingRows ** 2, usefulCacheBytes);
}

export function foldTasks({ plan }: Prepared, { method, kernel }: Candidate): FoldTask[] {
  return Array.from({ length: plan.repeats * plan.folds }, (_, index) => ({
    repeat: Math.floor(index / plan.folds),
    fold: index % plan.folds,
    method,
    kernel,
  }));
}
