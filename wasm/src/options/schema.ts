import * as v from "valibot";
import { catalogue } from "../catalogue";
import { roleOptionEntries } from "../dataset/options";
import { readOptionEntries } from "../read/options";
import type { MetricName } from "../text/metrics";

/** Nested lists of class labels. As a type alias, it would send valibot's types into endless recursion. */
export interface Hierarchy extends Array<string | number | Hierarchy> {}

function whole(least: number, most: number): v.GenericSchema<number> {
  const message = `a whole number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(least, message), v.maxValue(most, message));
}

function positive(most = Number.MAX_VALUE, message = "a number above 0"): v.GenericSchema<number> {
  return v.pipe(v.number(message), v.gtValue(0, message), v.maxValue(most, message));
}

function oneOf<const T extends string>(names: T[]): v.GenericSchema<T> {
  return v.picklist(names, `one of ${names.join(", ")}`);
}

function listOf<In, Out>(item: v.GenericSchema<In, Out>): v.GenericSchema<In[], Out[]> {
  return v.pipe(
    v.array(item, "a list"),
    v.nonEmpty("a list of at least one value"),
    v.transform((values) => [...new Set(values)]),
  );
}

/** Grids ascend, because ties in the search go to the smaller value. */
function gridOf<In, Out>(item: v.GenericSchema<In, Out>): v.GenericSchema<In[], Out[]> {
  const size = (value: Out): number => (typeof value === "number" ? value : Infinity);
  return v.pipe(
    listOf(item),
    v.maxLength(100, "a list of at most 100 values"),
    v.transform((values) => values.toSorted((a, b) => size(a) - size(b))),
  );
}

function described<In, Out>(schema: v.GenericSchema<In, Out>, text: string): v.GenericSchema<In, Out> {
  return v.pipe(schema, v.description(text));
}

const { defaults } = catalogue;
const defaultMethods = catalogue.methods.filter(({ byDefault }) => byDefault).map(({ name }) => name);
const fraction = positive(1, "a number above 0 and at most 1");
const methodName = oneOf(catalogue.methods.map(({ name }) => name));
const kernelName = oneOf(catalogue.kernels.map(({ name }) => name));
const costMessage = "a number above 0, or inf";
const cost = v.pipe(
  v.union([positive(Infinity, costMessage), v.literal("inf")], costMessage),
  v.transform((value) => (value === Infinity ? ("inf" as const) : value)),
);
const hierarchyMessage = 'nested lists of class labels, such as [["a","A"],["b","B"]]';
const hierarchy: v.GenericSchema<Hierarchy> = v.lazy(() =>
  v.pipe(
    v.array(v.union([v.string(), v.number(), hierarchy], hierarchyMessage), hierarchyMessage),
    v.nonEmpty(hierarchyMessage),
  ),
);

/** The protocol: everything that decides a result and is the same for every file of a study. */
export const settingEntries = {
  methods: v.optional(described(listOf(methodName), "Ways of training to compare."), defaultMethods),
  kernel: v.optional(
    described(
      v.pipe(
        v.union([kernelName, listOf(kernelName)]),
        v.transform((names) => [names].flat()),
      ),
      "The kernel, or several to compare.",
    ),
    ["gaussian"],
  ),
  scaling: v.optional(
    described(
      oneOf(["robust", "rank", "standard"]),
      "How columns are scaled: robust, rank, or standard for z-scores of everything. Default: each method's own.",
    ),
  ),
  folds: v.optional(described(whole(2, 100), "Outer folds, which measure each method."), defaults.folds),
  innerFolds: v.optional(
    described(whole(2, 100), "Inner folds, which choose its parameters."),
    defaults.innerFolds,
  ),
  repeats: v.optional(
    described(
      v.union([whole(1, 100), oneOf(["auto"])], "a whole number from 1 to 100, or auto"),
      "Times to repeat the whole comparison on new folds. With auto, 3 where that is quick and helps, and otherwise 1.",
    ),
    "auto",
  ),
  seed: v.optional(described(whole(0, 2 ** 31 - 1), "Seed of the folds and of the sampling."), defaults.seed),
  costRatio: v.optional(
    described(
      positive(1e6, "a number above 0 and at most 1000000"),
      "One miss is as bad as this many false alarms. Sets the threshold, and the score to tune and judge by.",
    ),
  ),
  flagShare: v.optional(
    described(
      positive(0.99, "a share above 0 and at most 0.99, such as 0.05 for 5%"),
      "The share of rows that can be reviewed, such as 0.05 for the top 5%. Sets the threshold, and the score to tune and judge by.",
    ),
  ),
  metric: v.optional(
    described(oneOf(catalogue.metrics as MetricName[]), "What the search optimises."),
    defaults.metric as MetricName,
  ),
  c: v.optional(described(gridOf(cost), "Costs C to search; inf is a hard margin."), defaults.c),
  gamma: v.optional(described(gridOf(positive()), "Widths γ to search. Default: the kernel's own grid.")),
  degree: v.optional(described(gridOf(whole(1, 20)), "Degrees to search. Default: the kernel's own grid.")),
  coef0: v.optional(
    described(
      gridOf(v.pipe(v.number("a number"), v.finite("a number"))),
      "Offsets r of the polynomial and sigmoid kernels to search. Default: the kernel's own grid.",
    ),
  ),
  nu: v.optional(
    described(gridOf(fraction), "Values of ν that oneclass searches in place of C."),
    defaults.nu,
  ),
  dimensions: v.optional(
    described(
      v.union([whole(1, 1000), oneOf(["full", "auto"])], "a whole number from 1 to 1000, full or auto"),
      "Dimensions p of the feature space that bks and ks sample in: a number, full or auto.",
    ),
    defaults.dimensions,
  ),
  neighbours: v.optional(
    described(whole(1, 1000), "Neighbours k that a synthetic row may lie towards."),
    defaults.neighbours,
  ),
  dangerNeighbours: v.optional(
    described(whole(1, 1000), "Neighbours m that decide whether a rare row is in danger."),
    defaults.dangerNeighbours,
  ),
  balance: v.optional(
    described(fraction, "Ratio of rare to common rows that sampling reaches."),
    defaults.balance,
  ),
  multiclass: v.optional(
    described(
      oneOf(["ovo", "ova", "tree", "joint"]),
      "Scheme for several classes: one against one, one against all, a tree of stages, or all in one optimisation.",
    ),
    defaults.multiclass as "ovo",
  ),
  hierarchy: v.optional(
    described(hierarchy, `The tree's stages, as ${hierarchyMessage}. Default: built from the training rows.`),
  ),
  search: v.optional(
    described(
      oneOf(["auto", "full", "race"]),
      "A full search with exact fits, or a race on growing samples with low-rank fits where they are large. auto races on large tables.",
    ),
    defaults.search as "auto",
  ),
  maxTrain: v.optional(
    described(
      whole(10, 10_000_000),
      "A quick run: cap each split's training rows. Every row is still tested.",
    ),
  ),
  exhaustive: v.optional(
    described(v.boolean(), "A full search that also fits the cells that cannot win."),
    defaults.exhaustive,
  ),
  preselect: v.optional(
    described(
      v.boolean(),
      "Train SVMs only on the rare rows and the rows near them. Quicker, but it can cost accuracy.",
    ),
    defaults.preselect,
  ),
};

/** How the work is spread. These never change a result. */
export const machineEntries = {
  workers: v.optional(described(whole(1, 1024), "Workers to run at once. Default: one a core.")),
  memory: v.optional(
    described(positive(), "Memory for all workers together, in MB. Default: 1500, less on a small device."),
  ),
};

/** Options of a single call each: `train` and `importance`, `predict`, and `rank`. */
export const callEntries = {
  method: v.optional(described(methodName, "The way of training."), "adaptive"),
  threshold: v.optional(
    described(v.pipe(v.number("a number"), v.finite("a number")), "Call a row positive above this score."),
  ),
  vectors: v.optional(
    described(whole(1, 5000), "Make a kernel model smaller and faster: keep at most this many vectors."),
  ),
  why: v.optional(
    described(whole(1, 20), "For each scored row, name this many columns that moved its score most."),
  ),
  force: v.optional(
    described(
      v.boolean(),
      "Score a file even if a column is missing, doubled, empty or unlike the training file's.",
    ),
    false,
  ),
  control: v.optional(
    described(v.string("a method"), "Over several data sets, the method to test each of the others against."),
  ),
  lowerIsBetter: v.optional(described(v.boolean(), "In a table of scores, the lowest is the best."), false),
};

export const optionGroups = {
  reading: readOptionEntries,
  roles: roleOptionEntries,
  settings: settingEntries,
  machine: machineEntries,
  call: callEntries,
};

export const optionsSchema = v.strictObject({
  ...readOptionEntries,
  ...roleOptionEntries,
  ...settingEntries,
  ...machineEntries,
  ...callEntries,
});
export const settingsSchema = v.object(settingEntries);
export const fileOptionsSchema = v.object({ ...readOptionEntries, ...roleOptionEntries });

export type Options = v.InferInput<typeof optionsSchema>;
export type ResolvedOptions = v.InferOutput<typeof optionsSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;
/** The options that may differ between the files of a study. */
export type FileOptions = v.InferInput<typeof fileOptionsSchema>;

export const defaultSettings: Settings = v.parse(settingsSchema, {});

/** The protocol of the paper that introduced Borderline Kernel SMOTE. */
export const paperPreset: Settings = {
  ...defaultSettings,
  methods: ["svc", "bs", "bks"],
  repeats: 1,
  scaling: "standard",
};
