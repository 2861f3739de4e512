import type { FoldTask } from "../core/types";
import type { Settings } from "../options/schema";
import { candidatesOf } from "../options/candidates";
import { foldSeconds, isWide } from "./cost";
import type { Prepared } from "../worker/prepare";
import { foldTasks } from "./study-data";

/** What one worker is given at a time. */
export interface Batch {
  folds: FoldTask[];
  seconds: number;
}

/** A batch for each method and fold, the longest first. A wide table's methods go together, a fold at a time. */
export function batchesOf(data: Prepared, settings: Settings): Batch[] {
  const byCandidate = candidatesOf(settings).map((candidate) => {
    const seconds = foldSeconds(data.description, candidate, { ...settings, ...data.plan });
    return foldTasks(data, candidate).map((task) => ({ task, seconds }));
  });
  const groups = isWide(data.description)
    ? byCandidate[0].map((_, fold) => byCandidate.map((tasks) => tasks[fold]))
    : byCandidate.flat().map((task) => [task]);
  return groups
    .map((group) => ({
      folds: group.map(({ task }) => task),
      seconds: group.reduce((sum, { seconds }) => sum + seconds, 0),
    }))
    .sort((a, b) => b.seconds - a.seconds);
}
