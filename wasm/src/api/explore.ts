import type { CoreExploration } from "../core/types";
import { KernelSmoteError } from "../errors";
import { resolveOptions } from "../options/resolve";
import type { Options } from "../options/schema";
import { withCall } from "./call";
import type { Table } from "../read/origin";
import { studyData } from "./study-data";
import type { StudyData } from "../worker/operations";

/** What the explorer's controls set. What is left out comes from the options. */
export interface ExploreView {
  gamma: number;
  c: number;
  neighbours?: number;
  methods?: string[];
  kernel?: string;
}

export interface Exploration extends CoreExploration {
  /** Each shown row's place among the file's data rows, from 1. */
  rows: Int32Array;
  /** The names of the feature columns, in the order of the input view's axes. */
  features: string[];
  /** The negative class, then the positive one. */
  labels: string[];
  /** The index in `labels` of the smaller class, whose rows are safe, in danger or noise. */
  rare: number;
}

interface Explored extends Pick<Exploration, "features" | "labels" | "rare"> {
  options: string;
  sourceRows: Int32Array;
  shared: StudyData;
}

/** Kept between calls, so that the pool finds the worker that holds the data and a redraw sends nothing. */
const explored = new WeakMap<Table, Explored>();

/** Rows, synthetic rows and boundaries in the input space and the empirical feature space. */
export async function explore(table: Table, given: Options, view: ExploreView): Promise<Exploration> {
  const options = resolveOptions(given);
  const {
    gamma,
    c,
    neighbours = options.neighbours,
    methods = options.methods,
    kernel = options.kernel[0],
  } = view;
  resolveOptions({ gamma: [gamma], c: [c], neighbours, kernel, ...(methods.length > 0 && { methods }) });

  return withCall(options, undefined, async (call) => {
    let known = explored.get(table);
    if (known?.options !== JSON.stringify(options)) {
      const data = await call.run("prepare", { input: table, options });
      const labels = data.description.classes.map(({ label }) => label);
      if (labels.length > 2) {
        throw new KernelSmoteError(
          "several-classes",
          "The explorer shows two classes. Choose a positive class to set against the rest.",
        );
      }
      const [negative, positive] = data.description.classes;
      const features = data.schema.map(({ name }) => name);
      known = {
        options: JSON.stringify(options),
        shared: studyData(data, options, call.budget.workerBytes),
        features,
        labels,
        rare: Number(positive.count <= negative.count),
        sourceRows: data.sourceRows,
      };
      explored.set(table, known);
    }
    const { shared, sourceRows, features, labels, rare } = known;
    const drawn = await call.run("explore", { kernel, gamma, c, neighbours, methods }, { shared });
    return { ...drawn, rows: drawn.rows.map((row) => sourceRows[row] + 1), features, labels, rare };
  });
}
