import { KernelSmoteError } from "../errors";
import type { Table } from "../read/table";
import { joined, listed, plural, quoted } from "../text/wording";
import { classLabels } from "./class-labels";
import { formClasses } from "./classes";
import { featureValues, levelCounts } from "./features";
import { nameKey } from "./names";
import { noGroup, rowOrder, type RoleOptions } from "./options";
import { assignRoles, type Roles } from "./roles";
import { safeguard } from "./safeguards";
import { featureColumn, withReadings } from "./schema";
import type { Screen } from "./screening";
import { firstSplitRow, foldsOf, groupsOf } from "./splits";
import { Survey } from "./survey";
import type { TestFile } from "./test-file";
import { timesOf } from "./times";
import type { Dataset, Description, FeatureColumn, Features, PreparedDataset } from "./types";

/** Whether other rows will be read as these are: now, from a test file, or later, by a model. */
export interface Purpose {
  test?: TestFile;
  forModel?: boolean;
}

const mostCandidates = 50;
const mostLabels = 1000;

function undecidedTarget({ candidates, columns }: Description): KernelSmoteError {
  if (candidates.length > 0) {
    const message = `The class column could be ${listed(candidates, "or")}. Choose it as the target.`;
    return new KernelSmoteError("ambiguous-target", message, { candidates });
  }
  const message =
    columns.length === 1
      ? "Only one column was found. Set the separator if the file has more; it needs a class column and a feature."
      : "No column looks like a class, with a few values that repeat. Add one, or choose it as the target.";
  return new KernelSmoteError("no-target", message);
}

/** A column of measurements would make a class of nearly every row. */
function checkIsClass(survey: Survey, target: number, options: RoleOptions): void {
  const { name } = survey.table.columns[target];
  const distinct = survey.distinct(target);
  const isMeasurement = !survey.isDiscrete(target) && distinct > 20;
  if (options.positive !== undefined || !(isMeasurement || distinct > Math.max(20, survey.table.rows / 2)))
    return;
  throw new KernelSmoteError(
    "not-a-class",
    `Column ${quoted(name)} has ${plural(distinct, "different value")}, so it is not a class. Choose another target, or cut it into classes first.`,
    { column: name },
  );
}

/** Returns how many of the cells are missing. */
function copyRows(source: Float64Array, rows: Int32Array, values: Float64Array, start: number): number {
  let missing = 0;
  for (let row = 0; row < rows.length; row++) {
    const value = source[rows[row]];
    values[start + row] = value;
    if (Number.isNaN(value)) missing++;
  }
  return missing;
}

/** Copies the used rows of the feature columns, in the order of their names. */
function gatherFeatures(
  survey: Survey,
  rows: Int32Array,
  description: Description,
): { schema: FeatureColumn[]; features: Features } {
  const { table } = survey;
  const { columns, notes } = description;
  const used = [...columns.keys()].filter(
    (at) => columns[at].role === "number" || columns[at].role === "category",
  );
  if (used.length === 0) {
    const message =
      "No column is left to learn from. Add one, or list an ignored column under numbers or categories.";
    throw new KernelSmoteError("no-features", message);
  }
  const keys = columns.map(({ name }) => nameKey(name));
  used.sort((a, b) => (keys[a] < keys[b] ? -1 : keys[a] > keys[b] ? 1 : 0));

  const values = new Float64Array(rows.length * used.length);
  const schema = used.map((column, index) => {
    const described = columns[column];
    const feature = featureColumn(survey, column, described.role, notes);
    const { problem } = table.columns[column];
    if (problem && described.role === "number") throw KernelSmoteError.from(problem);
    const source = featureValues(table, column, feature);
    described.missing = copyRows(source, rows, values, index * rows.length);
    return feature;
  });

  const gappy = used.map((column) => columns[column]).filter(({ missing }) => missing > 0);
  if (gappy.length > 0) {
    const cells = gappy.reduce((sum, { missing }) => sum + missing, 0);
    const where = joined(gappy.map(({ name, missing }) => `${missing} in ${quoted(name)}`));
    const message = `Imputed ${plural(cells, "missing cell")} from the training rows of each split: ${where}.`;
    notes.push({ code: "missing-cells", message });
  }
  return { schema, features: { rows: rows.length, levels: levelCounts(schema), values } };
}

function gatherSplits(
  survey: Survey,
  roles: Roles,
  rows: Int32Array,
  description: Description,
): Pick<Dataset, "groups" | "folds"> {
  const splits: Pick<Dataset, "groups" | "folds"> = { groups: new Int32Array(), folds: new Int32Array() };
  const { grouping } = roles;
  if (grouping) {
    const { groups, count } = groupsOf(grouping.codes, rows);
    splits.groups = groups;
    if (!grouping.isFeature) roles.columns[grouping.column].levels = count;
  }
  if (roles.fold === undefined) return splits;
  const { folds, names } = foldsOf(survey, roles.fold, rows);
  description.foldNames = names;
  roles.columns[roles.fold].levels = names.length;
  const split = firstSplitRow(splits.groups, folds);
  if (split >= 0) {
    throw new KernelSmoteError(
      "bad-fold-column",
      `The fold column puts rows with the same ${quoted(description.group ?? "")} in different folds (first on line ${survey.table.lines[rows[split]]}), which would make the scores look better than they are. Give them one fold, or set the group to "${noGroup}" if they are independent.`,
      { column: roles.columns[roles.fold].name },
    );
  }
  return { groups: splits.groups, folds };
}

/** Fills in `description` as it goes, so that what was learnt before a refusal can still be shown. */
export function prepare(
  core: Screen,
  table: Table,
  options: RoleOptions,
  description: Description,
  { test, forModel }: Purpose,
): PreparedDataset {
  const survey = new Survey(table);
  const roles = assignRoles(core, survey, options, test !== undefined);
  const { columns, target } = roles;
  description.columns = columns;
  description.candidates = roles.candidates.slice(0, mostCandidates).map((column) => columns[column].name);
  description.notes.push(...roles.notes);
  if (roles.grouping) description.group = columns[roles.grouping.column].name;
  if (options.timeColumn !== undefined)
    description.timeColumn = roles.time === undefined ? rowOrder : columns[roles.time].name;
  columns.forEach((described, column) => {
    if (described.role === "category") described.levels = survey.distinct(column);
  });
  if (target === undefined) throw undecidedTarget(description);

  const { name } = columns[target];
  description.target = name;
  checkIsClass(survey, target, options);
  const categories = classLabels(survey, target, options);
  columns[target].levels = categories.levels.length;
  description.labels = categories.levels.slice(0, mostLabels).map(({ label, count }) => ({ label, count }));
  const { classes, classOfLevel, targetColumn, notes } = formClasses(name, categories, options);
  description.classes = classes;
  if (classes.length === 2) description.positive = classes[1].label;
  description.notes.push(...notes);

  const { codes } = categories;
  const unlabelled = table.lines.filter((_, row) => codes[row] < 0);
  columns[target].missing = unlabelled.length;
  if (unlabelled.length > 0) {
    const message = `Left out ${plural(unlabelled.length, "unlabelled row")}, whose ${quoted(name)} is blank or unknown (first on line ${unlabelled[0]}).`;
    description.notes.push({ code: "unlabelled-rows", message });
  }
  const sourceRows = codes
    .map((_, row) => row)
    .filter((row) => codes[row] >= 0 && classOfLevel[codes[row]] >= 0);
  description.rows = sourceRows.length;

  const { schema, features } = gatherFeatures(survey, sourceRows, description);
  const labels = sourceRows.map((row) => classOfLevel[codes[row]]);
  const dataset = {
    features,
    classes: classes.length,
    labels,
    ...gatherSplits(survey, roles, sourceRows, description),
    times: options.timeColumn === undefined ? new Float64Array() : timesOf(survey, roles.time, sourceRows),
  };
  const prepared = {
    dataset,
    description: { ...description, target: name },
    sourceRows,
    schema: forModel || test ? withReadings(survey, schema) : schema,
    targetColumn,
  };
  return safeguard(core, survey, roles, prepared, test);
}
