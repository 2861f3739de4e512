import type { Core } from "../core/types";
import { keyed } from "../report/keyed";
import type { Ranking } from "../report/schema";

/** A row of scores for each data set or fold, in the order of `methods`. */
export interface Blocks {
  methods: string[];
  scores: number[][];
  lowerIsBetter?: boolean;
}

export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

/** Friedman's test needs independent blocks, which data sets are and folds are not. */
export function rankBlocks(
  core: Core,
  { methods, scores, lowerIsBetter }: Blocks,
  independent: boolean,
): Ranking {
  const result = core.rankMethods(Float64Array.from(scores.flat()), methods.length, !lowerIsBetter);
  const ranking = { means: keyed(methods, result.means), meanRanks: keyed(methods, result.meanRanks) };
  if (!independent || scores.length < 2 || methods.length < 2) return ranking;
  return {
    ...ranking,
    friedman: { chi2: result.chi2, f: finiteOrNull(result.f), p: result.p, criticalF: result.criticalF },
    criticalDifference: result.criticalDifference,
    cliques: result.cliques.map((clique) => Array.from(clique, (index) => methods[index])),
  };
}
