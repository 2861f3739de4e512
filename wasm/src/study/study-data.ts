import { coreSettings } from "../core/settings";
import type { CoreSettings, FoldTask } from "../core/types";
import type { Dataset } from "../dataset/types";
import type { Settings } from "../options/schema";
import type { Candidate } from "./candidates";
import type { Prepared } from "./prepare";

/** What the tasks of one data set share. */
export interface StudyData {
  dataset: Dataset;
  settings: CoreSettings;
}

export function studyData(
  { dataset, description, plan }: Prepared,
  settings: Settings,
  workerBytes: number,
): StudyData {
  const labels = description.classes.map(({ label }) => label);
  return { dataset, settings: coreSettings({ ...settings, ...plan }, labels, workerBytes) };
}

export function dataBytes({ dataset }: Prepared): number {
  return dataset.features.values.byteLength;
}

export function foldTasks({ plan }: Prepared, { method, kernel }: Candidate): FoldTask[] {
  return Array.from({ length: plan.repeats * plan.folds }, (_, index) => ({
    repeat: Math.floor(index / plan.folds),
    fold: index % plan.folds,
    method,
    kernel,
  }));
}
