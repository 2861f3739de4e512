import { KernelSmoteError } from "../errors";
import type { Hierarchy, Settings } from "../options/schema";
import { type Aim, aimMetric } from "../text/metrics";
import { listed, quoted } from "../text/wording";
import type { CoreSettings } from "./types";

function badHierarchy(cause: string, labels: string[]): KernelSmoteError {
  return new KernelSmoteError(
    "bad-hierarchy",
    `The hierarchy ${cause}. Name each class exactly once: ${listed(labels)}.`,
  );
}

/** The parent of each node. The first nodes are the classes, later ones groups, and the root's parent is -1. */
function parentsOf(hierarchy: Hierarchy, labels: string[]): Int32Array {
  const parents: (number | undefined)[] = labels.map(() => undefined);
  const place = (node: Hierarchy[number], parent: number): void => {
    if (!Array.isArray(node)) {
      const label = String(node);
      const index = labels.indexOf(label);
      if (index < 0) throw badHierarchy(`names ${quoted(label)}, which is not a class`, labels);
      if (parents[index] !== undefined) throw badHierarchy(`names ${quoted(label)} twice`, labels);
      parents[index] = parent;
    } else if (node.length === 1) {
      place(node[0], parent);
    } else {
      const group = parents.push(parent) - 1;
      for (const child of node) place(child, group);
    }
  };
  place(hierarchy, -1);
  const absent = labels.filter((_, index) => parents[index] === undefined);
  if (absent.length > 0) throw badHierarchy(`leaves out ${listed(absent)}`, labels);
  return Int32Array.from(parents as number[]);
}

export function coreAim({ costRatio = 0, flagShare = 0 }: Aim): CoreSettings["aim"] {
  return { costRatio, flagShare };
}

export function coreSettings(settings: Settings, labels: string[], memoryBytes: number): CoreSettings {
  const { dimensions, hierarchy } = settings;
  if (hierarchy && settings.multiclass !== "tree") {
    throw new KernelSmoteError(
      "bad-hierarchy",
      "A hierarchy is used only by the tree scheme. Set multiclass to tree, or leave the hierarchy out.",
    );
  }
  if (aimMetric(settings) && labels.length > 2) {
    throw new KernelSmoteError(
      "needs-two-classes",
      `${settings.costRatio ? "A cost ratio" : "A share to flag"} needs one class to find, and there are ${labels.length}. Set one against the rest (positive).`,
    );
  }
  return {
    // A single split is never drawn, so this is not read for one.
    folds: Math.max(2, settings.folds),
    innerFolds: settings.innerFolds,
    seed: settings.seed,
    c: Float64Array.from(settings.c, (c) => (c === "inf" ? Infinity : c)),
    nu: Float64Array.from(settings.nu),
    gamma: Float64Array.from(settings.gamma ?? []),
    degree: Float64Array.from(settings.degree ?? []),
    coef0: Float64Array.from(settings.coef0 ?? []),
    scaling: settings.scaling ?? "",
    dimensionRule: typeof dimensions === "number" ? "fixed" : dimensions,
    dimensions: typeof dimensions === "number" ? dimensions : 0,
    neighbours: settings.neighbours,
    dangerNeighbours: settings.dangerNeighbours,
    balance: settings.balance,
    metric: settings.metric,
    aim: coreAim(settings),
    multiclass: settings.multiclass,
    hierarchy: hierarchy ? parentsOf(hierarchy, labels) : new Int32Array(),
    maxTrain: settings.maxTrain ?? 0,
    exhaustive: settings.exhaustive,
    search: settings.search,
    preselect: settings.preselect,
    calibrates: true,
    memoryBytes,
  };
}
