import type { Description } from "../dataset/types";
import { resolveOptions } from "../options/resolve";
import type { Options, Settings } from "../options/schema";
import { budgetFor } from "../pool/budget";
import { candidatesOf } from "../options/candidates";
import { foldSeconds } from "./cost";

const patienceSeconds = 180;
const quickRunSeconds = 60;
const quickCaps = [10_000, 5000, 3000, 2000, 1000, 500];

export interface Estimate {
  seconds: number;
  /** For a long run: the `maxTrain` of a quick one, and its time. */
  maxTrain?: number;
  quickSeconds?: number;
}

/** Roughly how long `compare` will take. */
export function estimate(descriptions: Description[], options: Options = {}): Estimate {
  const resolved = resolveOptions(options);
  const { workers } = budgetFor(resolved);
  const secondsWith = (settings: Settings): number =>
    descriptions
      .filter(({ problem }) => !problem)
      .flatMap((data) => candidatesOf(settings).map((candidate) => foldSeconds(data, candidate, settings)))
      .reduce((sum, seconds) => sum + (seconds * settings.folds * settings.repeats) / workers, 0);

  const seconds = secondsWith(resolved);
  if (seconds <= patienceSeconds) return { seconds };
  const runs = quickCaps.map((maxTrain) => ({
    maxTrain,
    quickSeconds: secondsWith({ ...resolved, maxTrain }),
  }));
  const quick = runs.find(({ quickSeconds }) => quickSeconds <= quickRunSeconds) ?? runs[runs.length - 1];
  return quick.quickSeconds < seconds / 2 ? { seconds, ...quick } : { seconds };
}
