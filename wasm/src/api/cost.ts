// A rough model of the time of one task. It orders the tasks and gives the estimate; no result depends on it.
import { catalogue } from "../catalogue";
import type { Description } from "../dataset/types";
import type { Settings } from "../options/schema";
import { type Candidate, costOf, defaultGrid, kernelParameters } from "../options/candidates";

/** One fit on n rows takes `fitSeconds` × n^`rowExponent`. */
const fitSeconds = 2.5e-11;
const rowExponent = 2.3;
/** One feature's part in one kernel value. */
const productSeconds = 3e-10;
/** The exponential and the rest of a kernel value, counted in features. */
const featuresPerValue = 10;
const taskSeconds = 0.002;

/** Time against `svc`. A method that is not listed counts as 1. */
const methodFactors: Record<string, number | undefined> = {
  weighted: 1.2,
  bs: 2.3,
  smote: 2.3,
  sdc: 2,
  bks: 3.3,
  ks: 3.3,
  gsvm: 4,
  blend: 7,
  undersample: 0.3,
  oneclass: 0.1,
};

export function featureCount({ columns }: Description): number {
  const width = ({ role, levels = 1 }: Description["columns"][number]): number =>
    role === "category" ? Math.min(levels, catalogue.mostLevels) : Number(role === "number");
  return columns.reduce((sum, column) => sum + width(column), 0);
}

/** The share of the rows in each two-class problem. */
function problemShares({ classes, rows }: Description, { multiclass }: Settings): number[] {
  const shares = classes.map(({ count }) => count / rows);
  if (shares.length === 2) return [1];
  if (multiclass === "ova") return shares.map(() => 1);
  if (multiclass === "tree") return [1, 0.5, 0.5];
  return shares.flatMap((share, index) => shares.slice(index + 1).map((other) => share + other));
}

/** Whether preparing the splits, which the core shares among the tasks of a batch, is most of the work. */
export function isWide(data: Description): boolean {
  return featureCount(data) >= Math.max(1000, 8 * data.rows);
}

/** Seconds on one core to tune, refit and test one candidate on one outer fold. */
export function foldSeconds(data: Description, { method, kernel }: Candidate, settings: Settings): number {
  const testRows = data.rows / settings.folds;
  const trainRows = Math.min(data.rows - testRows, settings.maxTrain ?? Infinity);
  const kernels = kernelParameters.reduce((product, parameter) => {
    const own = defaultGrid(kernel, parameter);
    return own.length === 0 ? product : product * (settings[parameter] ?? own).length;
  }, 1);
  const fits = settings.innerFolds * kernels * settings[costOf(method)].length;
  const work = problemShares(data, settings).reduce(
    (sum, share) => sum + (share * trainRows) ** rowExponent,
    0,
  );
  const products = featureCount(data) * trainRows * trainRows * (settings.innerFolds / 2);
  const testProducts = (featureCount(data) + featuresPerValue) * trainRows * testRows;
  return (
    taskSeconds +
    (methodFactors[method] ?? 1) * fits * fitSeconds * work +
    (products + testProducts) * productSeconds
  );
}
