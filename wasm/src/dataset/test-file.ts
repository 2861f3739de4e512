import { concatenate } from "../concatenate";
import { KernelSmoteError, type Note } from "../errors";
import { fileName, type Table } from "../read/origin";
import { plural, quoted } from "../text/wording";
import { categoriesOf } from "./categories";
import { labelsFor } from "./features";
import { ColumnFinder } from "./names";
import { featuresFor, type NewRowOptions } from "./new-rows";
import type { Roles } from "./roles";
import { featureColumn } from "./schema";
import { leakRank, type Screen } from "./screening";
import { groupsOf, neverTested } from "./splits";
import type { Survey } from "./survey";
import { madeTestRows } from "./synthetic-rows";
import type { Dataset, Features, PreparedDataset } from "./types";

/** A second file, whose rows are the only ones tested. */
export interface TestFile {
  table: Table;
  options: NewRowOptions;
}

/** The training file, as far as it has been prepared. */
interface Training extends PreparedDataset {
  survey: Survey;
  roles: Roles;
}

const mostWitnesses = 24;

function withRows(training: Features, test: Features, rows: Int32Array): Features {
  const total = training.rows + rows.length;
  const values = new Float64Array(total * training.levels.length);
  training.levels.forEach((_, column) => {
    values.set(
      training.values.subarray(column * training.rows, (column + 1) * training.rows),
      column * total,
    );
    rows.forEach(
      (row, at) => (values[column * total + training.rows + at] = test.values[column * test.rows + row]),
    );
  });
  return { rows: total, levels: training.levels, values };
}

function labelledRows(
  { targetColumn, description, schema }: Training,
  table: Table,
): { labels: Int32Array; rows: Int32Array } {
  const { name } = targetColumn;
  const all = labelsFor(targetColumn, table);
  if (!all) {
    const message = `It has no class column ${quoted(name)}. Add it; to score rows without a class, train a model and predict.`;
    throw new KernelSmoteError("missing-column", message, { columns: [name] });
  }
  const features = schema.map((feature) => feature.name);
  madeTestRows(table, name, features)?.forEach((isMade, row) => isMade && (all[row] = -1));
  const absent = description.classes.find((_, label) => !all.includes(label));
  if (absent) {
    const message = `No row has the class ${quoted(absent.label)} in ${quoted(name)}. It needs rows of every class, written as in the training file.`;
    throw new KernelSmoteError("bad-test-file", message, { column: name });
  }
  return {
    labels: all.filter((label) => label >= 0),
    rows: all.map((_, row) => row).filter((row) => all[row] >= 0),
  };
}

/** The groups of both files' rows, so that a subject who is in both has one. */
function jointGroups(
  core: Screen,
  training: Training,
  table: Table,
  rows: Int32Array,
  joint: Dataset,
): Int32Array {
  const { grouping } = training.roles;
  if (!grouping) return new Int32Array();
  const column = new ColumnFinder(table).named(training.survey.table.columns[grouping.column].name);
  const everyRow = joint.labels.map((_, row) => row);
  const own = training.dataset.groups;
  if (column < 0) return groupsOf(concatenate(Int32Array, [own, rows.map(() => -1)]), everyRow).groups;

  const known = training.survey.labels(grouping.column);
  const added = categoriesOf(table, column, true);
  const names = [...new Set([...known.levels, ...added.levels].map(({ key }) => key))];
  const places = new Map(names.map((key, place) => [key, place]));
  const tested = rows.map((row) =>
    added.codes[row] < 0 ? -1 : (places.get(added.levels[added.codes[row]].key) ?? -1),
  );
  const trained = training.sourceRows.map((row) => (grouping.isPart ? known : grouping).codes[row]);
  const codes = concatenate(Int32Array, [trained, tested]);
  if (!grouping.isPart) return groupsOf(codes, everyRow).groups;

  const levels = joint.features.levels.subarray(0, mostWitnesses);
  const others = {
    rows: codes.length,
    levels,
    values: joint.features.values.subarray(0, levels.length * codes.length),
  };
  const { count, ofRow } = core.subjectsInNames(names.join("\n"), codes, joint.labels, others);
  return groupsOf(count > 0 ? ofRow : concatenate(Int32Array, [own, rows.map(() => -1)]), everyRow).groups;
}

/** Test rows that do not say when they arose are taken to come last. */
function jointTimes(
  { survey, roles, dataset }: Training,
  { table, options }: TestFile,
  rows: Int32Array,
): Float64Array {
  if (dataset.times.length === 0) return dataset.times;
  const later = dataset.times.reduce((latest, time) => Math.max(latest, time)) + 1;
  const feature = roles.time === undefined ? undefined : featureColumn(survey, roles.time, "number", []);
  // Later times are outside the training range, as they should be.
  const values = feature && featuresFor([feature], table, { ...options, force: true }).features.values;
  const times = new Float64Array(rows).map((row) =>
    !values || Number.isNaN(values[row]) ? later : values[row],
  );
  return concatenate(Float64Array, [dataset.times, times]);
}

function sharedGroupNotes(dataset: Dataset, trained: number, lines: Int32Array, name = ""): Note[] {
  const { groups } = dataset;
  const seen = new Set(groups.subarray(0, trained));
  const shared = lines.map((_, at) => at).filter((at) => seen.has(groups[trained + at]));
  if (shared.length === 0) return [];
  const message =
    `The test file has ${plural(shared.length, "row")} whose subject in ${quoted(name)} is also in the training file ` +
    `(first on line ${lines[shared[0]]}), so the scores are better than new subjects will get.`;
  return [
    {
      code: "shared-groups",
      message,
      rank: leakRank(
        shared.map((at) => trained + at),
        dataset,
      ),
    },
  ];
}

function joined(
  core: Screen,
  training: Training,
  test: TestFile,
): { dataset: Dataset; rows: Int32Array; notes: Note[] } {
  const { table, options } = test;
  const { labels, rows } = labelledRows(training, table);
  const { features, notes } = featuresFor(training.schema, table, options);
  const own = training.dataset;
  const dataset = {
    ...own,
    features: withRows(own.features, features, rows),
    labels: concatenate(Int32Array, [own.labels, labels]),
    folds: new Int32Array(own.labels.length + rows.length).fill(neverTested, 0, own.labels.length),
    times: jointTimes(training, test, rows),
  };
  dataset.groups = jointGroups(core, training, table, rows, dataset);
  if (rows.length < table.rows) {
    const message = `Left out ${plural(table.rows - rows.length, "row")} whose class is blank, unknown or left out, or that a sampler made.`;
    notes.push({ code: "unlabelled-rows", message });
  }
  const lines = rows.map((row) => table.lines[row]);
  return {
    dataset,
    rows,
    notes: [
      ...sharedGroupNotes(dataset, own.labels.length, lines, training.description.group),
      ...[...table.notes, ...notes].map((note) => ({
        ...note,
        message: `In the test file: ${note.message}`,
      })),
    ],
  };
}

/** Says that a refusal is about the test file, and not the training file. */
export function ofTestFile(error: unknown, file: string): unknown {
  if (!(error instanceof KernelSmoteError)) return error;
  const message = `The test file ${quoted(file)} cannot be used. ${error.message}`;
  return new KernelSmoteError(error.code, message, { ...error.details, testFile: file });
}

/**
 * Appends a test file's rows, read as a model would read them, to a data set whose own rows are then only trained
 * on. `rows` are the test table's rows that were used.
 */
export function withTestFile(core: Screen, training: Training, test: TestFile): ReturnType<typeof joined> {
  if (training.roles.fold !== undefined) {
    const message = "A test file and a fold column both say which rows to test. Give one of them.";
    throw new KernelSmoteError("conflicting-roles", message);
  }
  try {
    return joined(core, training, test);
  } catch (error) {
    throw ofTestFile(error, fileName(test.table));
  }
}
