import { coreSettings } from "../core/settings";
import type { Core } from "../core/types";
import type { PreparedDataset } from "../dataset/types";
import { KernelSmoteError, type Note } from "../errors";
import { leastRepeats, mayRepeat } from "../options/candidates";
import type { Settings } from "../options/schema";
import { joined, plural, quoted } from "../text/wording";
import type { Parts } from "./validation";

/** The cross-validation that a data set allows. */
export interface Plan {
  folds: number;
  innerFolds: number;
  repeats: number;
}

/** On a small table with few rare rows, the draw of the folds is much of the noise, and another draw is quick. */
function repeatsFor({ features }: PreparedDataset["dataset"], units: Int32Array, settings: Settings): number {
  const isSmall = features.rows <= 500 && features.levels.length <= 100 && Math.min(...units) < 100;
  return isSmall && mayRepeat(settings) ? 3 : leastRepeats(settings);
}

/** Lowers the folds to what the smallest class can fill, or refuses the data set. */
export function planFor(
  core: Core,
  { dataset, description }: PreparedDataset,
  settings: Settings,
): { plan: Plan; notes: Note[]; parts: Parts } {
  const labels = description.classes.map(({ label }) => label);
  const outline = { ...dataset, features: { rows: 0, levels: new Int32Array(), values: new Float64Array() } };
  const { folds, innerFolds, needed, units, smallClasses, badFold, badClass, ...parts } = core.planFolds(
    outline,
    coreSettings(settings, labels, 0),
  );
  const unit =
    description.group !== undefined ? "group" : dataset.groups.length > 0 ? "independent row" : "row";
  const sized = (index: number): string => `${quoted(labels[index])} has ${plural(units[index], unit)}`;

  if (smallClasses.length > 0) {
    const small = [...smallClasses];
    const grouping = description.group === undefined ? "" : ` of ${quoted(description.group)}`;
    const remedy =
      labels.length > 2
        ? "Join small classes (merge-classes), leave them out (drop-classes), or set one class against the rest (positive)."
        : `Add ${unit}s of that class, or check the class column (target).`;
    throw new KernelSmoteError(
      "small-class",
      `The class ${joined(small.map(sized))}, and each class needs at least ${plural(needed, unit)}${grouping} to be cross-validated. ${remedy}`,
      { classes: small.map((index) => labels[index]), needed },
    );
  }
  if (folds === 0) {
    const grouped = dataset.groups.length > 0 ? ", in different groups," : "";
    throw new KernelSmoteError(
      "bad-time-column",
      `In the order of ${quoted(description.timeColumn ?? "")}, no three periods${grouped} each hold every class: one to train on, one to tune on and one to test on. If the rows are sorted by class, or there are too few times, leave out time-column.`,
    );
  }
  if (badFold >= 0) {
    throw new KernelSmoteError(
      "bad-fold",
      `Fold ${quoted(description.foldNames?.[badFold] ?? "")} leaves too few rows of the class ${quoted(labels[badClass])} to train or to test on. Give every fold rows of every class, or leave out fold-column.`,
    );
  }

  const given = dataset.folds.length > 0;
  const notes: Note[] = [];
  const inOrder = dataset.times.length > 0;
  if (inOrder && !given && folds < settings.folds) {
    const message = `Only ${plural(folds, "period")} could be tested, as each needs times of its own and rows of every class.`;
    notes.push({ code: "fewer-folds", message });
  } else if ((!given && folds < settings.folds) || innerFolds < settings.innerFolds) {
    notes.push({
      code: "fewer-folds",
      message: `The class ${sized(units.indexOf(Math.min(...units)))}, so ${folds} outer and ${innerFolds} inner folds are used. Expect noisy scores.`,
    });
  }
  const isFixed = given || inOrder;
  if (isFixed && leastRepeats(settings) > 1) {
    const cause = given ? (folds === 1 ? "test set" : "fold column") : "time order";
    const message = `The ${cause} fixes the folds, so they are run once: repeating them would overstate the evidence.`;
    notes.push({ code: "no-repeats", message });
  }
  return {
    plan: { folds, innerFolds, repeats: isFixed ? 1 : repeatsFor(dataset, units, settings) },
    notes,
    parts,
  };
}
