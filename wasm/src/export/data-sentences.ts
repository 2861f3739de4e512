import { noGroup } from "../dataset/options";
import type { Settings } from "../options/schema";
import type { DatasetReport } from "../report/schema";
import { plural, withThousands } from "../text/wording";
import { and } from "./study";

type FoldCounts = Pick<DatasetReport, "folds" | "innerFolds" | "repeats">;

const quote = (name: string): string => `“${name}”`;
const were = (count: number): string => (count === 1 ? "was" : "were");

function named({ columns }: DatasetReport, ...roles: string[]): string[] {
  return columns.filter(({ role }) => roles.includes(role)).map(({ name }) => quote(name));
}

/** Everything that was done to the file before the analysis. */
function selectionClauses({ selection, columns, options }: DatasetReport): string[] {
  const { blankClass } = options;
  const { droppedClasses, mergedClasses, droppedRows, unlabelledRows, otherRows } = selection;
  const removed = (rows: number, which: string): string[] =>
    rows > 0 ? [`${plural(rows, "row")} ${which} ${were(rows)} left out`] : [];
  const ignored = columns
    .filter(({ role }) => role === "ignored")
    .map(({ name, reason }) => quote(name) + (reason ? ` (${reason})` : ""));
  return [
    ...removed(
      droppedRows,
      `of the ${droppedClasses.length > 1 ? "classes" : "class"} ${and(droppedClasses.map(quote))}`,
    ),
    ...(blankClass === undefined ? [] : [`rows with a blank class counted as ${quote(String(blankClass))}`]),
    ...removed(unlabelledRows, "with no class"),
    ...removed(otherRows, "marked as synthetic"),
    ...mergedClasses.map((labels) => `the classes ${and(labels.map(quote))} were merged`),
    ...(ignored.length > 0
      ? [`the ${ignored.length > 1 ? "columns" : "column"} ${and(ignored)} ${were(ignored.length)} ignored`]
      : []),
  ];
}

function validationClauses(dataset: DatasetReport): string[] {
  const { validation } = dataset;
  if (!validation) return [];
  const { kind, testFile, timeColumn, parts } = validation;
  const order = `in the order of ${named(dataset, "time").at(0) ?? "the file's rows"}`;
  if (kind === "forward") {
    return [
      `it was validated forward ${order}, on ${plural(parts.length, "period")} that each followed all of their training rows, and the inner splits ran forward too`,
    ];
  }
  const [{ trainRows, testRows }] = parts;
  const source =
    testFile === undefined ? `marked in ${and(named(dataset, "fold"))}` : `of ${quote(testFile)}`;
  return [
    `methods were tuned and trained on ${plural(trainRows, "row")}, and tested once on the ${plural(testRows, "row")} ${source}`,
    ...(timeColumn === undefined ? [] : [`the inner splits ran forward ${order}`]),
  ];
}

function foldClauses(dataset: DatasetReport, stated: FoldCounts): string[] {
  const counts = foldCounts(dataset);
  const noted = (code: string): boolean => dataset.notes.some((note) => note.code === code);
  const together = [
    ...named(dataset, "group").map((column) => `rows sharing a value of ${column} stayed in one fold`),
    ...(noted("duplicate-rows") && dataset.options.group !== noGroup
      ? ["copies of a row stayed in one fold"]
      : []),
  ];
  if (dataset.validation) return [...together, ...validationClauses(dataset)];
  return [
    ...together,
    ...named(dataset, "fold").map((column) => `its outer folds were given by ${column}`),
    ...(counts === foldCounts(stated) ? [] : [`it used ${counts}`]),
  ];
}

export function dataSentences(dataset: DatasetReport, stated: FoldCounts): string[] {
  const { name, sheet, rows, target, positive, classes, selection } = dataset;
  const subject = `The data set ${quote(name)}${sheet === undefined ? "" : ` (sheet ${quote(sheet)})`}`;
  const counts = classes.map(({ count }) => count);
  const balance =
    positive === null
      ? `${classes.length} classes of ${withThousands(Math.min(...counts))} to ${plural(Math.max(...counts), "row")}`
      : `positive class ${quote(positive)}, ${plural(counts[1], "row")}`;
  const size = `${plural(rows, "row")} and ${plural(named(dataset, "number", "category").length, "feature")}, with the class in ${quote(target)} (${balance})`;
  const changes = selectionClauses(dataset);
  const used = [
    `${changes.length > 0 ? "The analysis used" : `${subject} had`} ${size}`,
    ...foldClauses(dataset, stated),
  ];
  const inFile = rows + selection.droppedRows + selection.unlabelledRows + selection.otherRows;
  return [
    ...(changes.length > 0 ? [`${subject} had ${plural(inFile, "row")}; ${changes.join("; ")}.`] : []),
    `${used.join("; ")}.`,
  ];
}

/** The numbers that the protocol states. In a study, a data set that had others says so itself. */
export function statedFolds(datasets: DatasetReport[], settings: Settings): FoldCounts {
  const [first] = datasets;
  if (datasets.length === 1) return first;
  return { ...settings, repeats: settings.repeats === "auto" ? first.repeats : settings.repeats };
}

export function foldCounts({ folds, innerFolds, repeats }: FoldCounts): string {
  return `${folds} outer folds, ${innerFolds} inner folds and ${plural(repeats, "repeat")}`;
}
