import type { Settings } from "../options/schema";
import type { DatasetReport } from "../report/schema";
import { plural, withThousands } from "../text/wording";
import { and } from "./study";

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

function foldClauses(dataset: DatasetReport, settings: Settings): string[] {
  const { folds, innerFolds, repeats } = dataset;
  const asAsked =
    folds === settings.folds && innerFolds === settings.innerFolds && repeats === settings.repeats;
  return [
    ...named(dataset, "group").map((column) => `rows sharing a value of ${column} stayed in one fold`),
    ...named(dataset, "fold").map((column) => `its outer folds were given by ${column}`),
    ...(asAsked
      ? []
      : [`it used ${folds} outer folds, ${innerFolds} inner folds and ${plural(repeats, "repeat")}`]),
  ];
}

export function dataSentences(dataset: DatasetReport, settings: Settings): string[] {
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
    ...foldClauses(dataset, settings),
  ];
  const inFile = rows + selection.droppedRows + selection.unlabelledRows + selection.otherRows;
  return [
    ...(changes.length > 0 ? [`${subject} had ${plural(inFile, "row")}; ${changes.join("; ")}.`] : []),
    `${used.join("; ")}.`,
  ];
}
