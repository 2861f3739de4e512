import type { Core } from "../core/types";
import { keyed } from "../report/keyed";
import type { Ranking } from "../report/schema";

/** A row of scores for each data set or fold, in the order of `methods`. */
export interface Blocks {
  methods: string[];
  scores: number[][];
  lowerIsBetter?: boolean;
  /** The method to test the others against. By default, the one that ranks first. */
  control?: string;
}

export function finiteOrNull(value: number): number | null {
  return Number.isFinite(value) ? value : null;
}

export function rankBlocks(core: Core, { methods, scores, lowerIsBetter }: Blocks): Ranking {
  const { means, meanRanks } = core.rankMethods(
    Float64Array.from(scores.flat()),
    methods.length,
    !lowerIsBetter,
  );
  return { means: keyed(methods, means), meanRanks: keyed(methods, meanRanks) };
}

/** The tests need independent blocks, which data sets are and folds are not. */
export function rankAndTest(core: Core, blocks: Blocks): Ranking {
  const { methods, scores, lowerIsBetter } = blocks;
  const ranking = rankBlocks(core, blocks);
  if (scores.length < 2 || methods.length < 2) return ranking;
  const named = methods.findIndex((method) => method === blocks.control);
  const { friedman, criticalDifference, cliques, control, againstControl } = core.testRanks(
    Float64Array.from(scores.flat()),
    methods.length,
    !lowerIsBetter,
    named,
  );
  return {
    ...ranking,
    friedman: {
      ...friedman,
      f: finiteOrNull(friedman.f),
      pFrom: friedman.pFrom as "exact" | "permutation" | "f",
    },
    criticalDifference,
    cliques: cliques.map((clique) => Array.from(clique, (index) => methods[index])),
    control: {
      method: methods[control],
      named: named >= 0,
      tests: againstControl.map(({ method, wilcoxon, wilcoxonPAdjusted, ...test }) => ({
        method: methods[method],
        ...test,
        wilcoxon: { ...wilcoxon, pAdjusted: wilcoxonPAdjusted },
      })),
    },
  };
}
