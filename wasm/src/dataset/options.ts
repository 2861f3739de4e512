import * as v from "valibot";
import { detected, nameOrNumber } from "../read/options";

/** The value of `group` that switches grouping off. */
export const noGroup = "none";

/** The value of `timeColumn` that means the order of the file's rows. */
export const rowOrder = "row";

const names = v.array(nameOrNumber);

export const roleOptionEntries = {
  target: detected(nameOrNumber, "The class column, by name or 1-based number"),
  positive: detected(nameOrNumber, "The class to find, against all the others (default: the rarer of two)"),
  ignore: detected(names, "Columns to leave out"),
  group: detected(
    nameOrNumber,
    `The column whose rows stay together in every fold, or "${noGroup}" (default: a repeated identifier)`,
  ),
  foldColumn: detected(nameOrNumber, "A column whose values give the outer folds, or say train and test"),
  timeColumn: detected(
    nameOrNumber,
    `Train on earlier rows and test on later ones: by this column, or "${rowOrder}" for the file's order`,
  ),
  subgroup: detected(nameOrNumber, "A column within whose levels the scores are also given"),
  numbers: detected(names, "Columns to use as numbers, whatever they look like"),
  categories: detected(names, "Columns to use as categories, whatever they look like"),
  mergeClasses: detected(names, "Classes to join into one"),
  blankClass: detected(
    nameOrNumber,
    "The class of the rows whose class is blank (default: they are left out)",
  ),
  dropClasses: detected(names, "Classes whose rows are left out"),
};

export type RoleOptions = v.InferInput<v.ObjectSchema<typeof roleOptionEntries, undefined>>;
