import { platform } from "#platform";
import type { Cost, Description } from "../dataset/types";
import { candidatesOf, fitCount } from "../options/candidates";
import { resolveOptions } from "../options/resolve";
import type { Options, ResolvedOptions } from "../options/schema";
import { budgetFor } from "../pool/budget";

/** Until the browser has optimised the core, and for the report at the end. */
const leastSeconds = 0.2;
const patienceSeconds = 180;
const quickRunSeconds = 60;

export interface Estimate {
  seconds: number;
  /** For a long run: the `maxTrain` of a quick one, and its time. */
  maxTrain?: number;
  quickSeconds?: number;
}

function coreSeconds({ runs }: Cost, options: ResolvedOptions, cap: number): number {
  const { fitSeconds } = runs.findLast(({ maxTrain }) => maxTrain >= cap) ?? runs[0];
  return candidatesOf(options).reduce(
    (sum, candidate) => sum + fitSeconds[candidate.method] * fitCount(candidate, options),
    0,
  );
}

/** Roughly how long `compare` will take. It is closest with the options that `describe` was given. */
export function estimate(descriptions: Description[], options: Options = {}): Estimate {
  const resolved = resolveOptions(options);
  const costs = descriptions.flatMap(({ problem, cost }) => (!problem && cost) || []);
  const { workers } = budgetFor(resolved, Math.max(0, ...costs.map(({ workerBytes }) => workerBytes)));
  const cores = Math.min(workers, platform.cores());
  const secondsAt = (cap: number): number =>
    costs.reduce((sum, cost) => sum + coreSeconds(cost, resolved, cap) / cores, leastSeconds);

  const seconds = secondsAt(resolved.maxTrain ?? Infinity);
  if (seconds <= patienceSeconds) return { seconds };
  const runs = costs
    .flatMap((cost) => cost.runs.slice(1))
    .map(({ maxTrain }) => ({ maxTrain, quickSeconds: secondsAt(maxTrain) }))
    .sort((a, b) => b.maxTrain - a.maxTrain);
  const quick = runs.find(({ quickSeconds }) => quickSeconds <= quickRunSeconds) ?? runs.at(-1);
  return quick && quick.quickSeconds < seconds / 2 ? { seconds, ...quick } : { seconds };
}
