import { coreSettings } from "../core/settings";
import type { Core } from "../core/types";
import type { PreparedDataset } from "../dataset/types";
import { KernelSmoteError, type Note } from "../errors";
import type { Settings } from "../options/schema";
import { joined, plural, quoted } from "../text/wording";

/** The cross-validation that a data set allows. */
export interface Plan {
  folds: number;
  innerFolds: number;
  repeats: number;
}

/** Lowers the folds to what the smallest class can fill, or refuses the data set. */
export function planFor(
  core: Core,
  { dataset, description }: PreparedDataset,
  settings: Settings,
): { plan: Plan; notes: Note[] } {
  const labels = description.classes.map(({ label }) => label);
  const { folds, innerFolds, needed, units, smallClasses, badFold, badClass } = core.planFolds(
    dataset.labels,
    dataset.classes,
    dataset.groups,
    dataset.folds,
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
  if (badFold >= 0) {
    throw new KernelSmoteError(
      "bad-fold",
      `Fold ${quoted(description.foldNames?.[badFold] ?? "")} leaves too few rows of the class ${quoted(labels[badClass])} to train or to test on. Give every fold rows of every class, or leave out fold-column.`,
    );
  }

  const given = dataset.folds.length > 0;
  const notes: Note[] = [];
  if ((!given && folds < settings.folds) || innerFolds < settings.innerFolds) {
    notes.push({
      code: "fewer-folds",
      message: `The class ${sized(units.indexOf(Math.min(...units)))}, so ${folds} outer and ${innerFolds} inner folds are used. Expect noisy scores.`,
    });
  }
  if (given && settings.repeats > 1) {
    notes.push({
      code: "no-repeats",
      message:
        "The fold column fixes the folds, so they are run once: repeating them would overstate the evidence.",
    });
  }
  return { plan: { folds, innerFolds, repeats: given ? 1 : settings.repeats }, notes };
}
