import { KernelSmoteError, type Note } from "../errors";
import { isMissingNumber, isMissingText } from "../read/missing";
import { columnValues, type Table } from "../read/table";
import { listed, plural, quoted } from "../text/wording";
import { isBlank, spelledCells } from "./categories";
import { ColumnFinder } from "./names";
import { answerOf, matcherOf, valueKey } from "./spelling";
import type { FeatureColumn, Features, TargetColumn } from "./types";

export function levelCounts(schema: FeatureColumn[]): Int32Array {
  return Int32Array.from(schema, (feature) => (feature.type === "category" ? feature.levels.length : 0));
}

function spellingReader(feature: FeatureColumn): (label: string) => number {
  if (feature.type !== "category") return (label) => answerOf(valueKey(label));
  const match = matcherOf(feature.levels);
  // Among numbered levels, "NA" and "-" are blanks, as they are in any column of numbers.
  const isMissing = feature.levels.some((level) => Number.isNaN(Number(level)))
    ? isMissingText
    : isMissingNumber;
  const blank = feature.levels[0] === "" ? 0 : NaN;
  return (label) => {
    const level = match(label);
    return level < 0 && isMissing(label) ? blank : level;
  };
}

/** One column as the model sees it. Training and prediction both come through here. */
export function featureValues(table: Table, column: number, feature: FeatureColumn): Float64Array {
  if (feature.type === "number" || feature.type === "date") return columnValues(table, column);
  const { labels, codes } = spelledCells(table, column);
  const values = ["", ...labels].map(spellingReader(feature));
  return new Float64Array(codes).map((code) => values[code + 1]);
}

function findColumns(schema: FeatureColumn[], table: Table): number[] {
  const finder = new ColumnFinder(table);
  const columns = schema.map(({ name }) => finder.named(name));
  const missing = schema.filter((_, feature) => columns[feature] < 0).map(({ name }) => name);
  if (missing.length === 0) return columns;
  throw new KernelSmoteError(
    "missing-column",
    `The file lacks ${plural(missing.length, "column")} that the model needs: ${listed(missing)}. Add or rename them; their cells may be empty.`,
    { columns: missing },
  );
}

/** Refuses a column whose cells would be misread, and says which of them were not understood. */
function checkColumn(table: Table, column: number, feature: FeatureColumn, values: Float64Array): Note[] {
  const { name, type, problem, notes = [], words } = table.columns[column];
  if (feature.type === "category" || feature.type === "yes-no") {
    const { labels, codes } = spelledCells(table, column);
    const isUnread = (row: number): boolean =>
      feature.type === "category"
        ? values[row] < 0
        : Number.isNaN(values[row]) && !isBlank(labels[codes[row]] ?? "");
    const unseen = new Set(codes.filter((_, row) => isUnread(row)));
    if (unseen.size === 0) return [];
    const message = `Column ${quoted(name)} has values that the model does not know: ${listed([...unseen].map((code) => labels[code]))}.`;
    return [{ code: "unseen-levels", message }];
  }
  if (problem) throw KernelSmoteError.from(problem);
  const hasValues = values.some((value) => !Number.isNaN(value));
  const isWord = words?.spellings.map((spelling) => !isMissingNumber(spelling)) ?? [];
  const wordCells = words?.codes.filter((code) => code >= 0 && isWord[code]).length ?? 0;
  if (hasValues ? (type === "date") !== (feature.type === "date") : wordCells > Math.max(1, table.rows / 2)) {
    const message = `Column ${quoted(name)} held ${feature.type}s when the model was trained, but not in this file. Write it as it was then.`;
    throw new KernelSmoteError("wrong-column-type", message, { column: name });
  }
  return notes;
}

/** Reads new rows as a model's training rows were read, matching columns by name. */
export function featuresFor(schema: FeatureColumn[], table: Table): { features: Features; notes: Note[] } {
  const { rows } = table;
  const values = new Float64Array(rows * schema.length);
  const notes = findColumns(schema, table).flatMap((column, index) => {
    const own = featureValues(table, column, schema[index]);
    values.set(own, index * rows);
    return checkColumn(table, column, schema[index], own);
  });
  return { features: { rows, levels: levelCounts(schema), values }, notes };
}

/** The class of each new row: -1 where it has none or an unknown one. Nothing if the table lacks the column. */
export function labelsFor(target: TargetColumn, table: Table): Int32Array | undefined {
  const column = new ColumnFinder(table).named(target.name);
  if (column < 0) return undefined;
  const match = matcherOf(target.values.map(({ label }) => label));
  const { labels, codes } = spelledCells(table, column);
  const classes = labels.map(
    (label) => target.values[match(label)]?.class ?? (isBlank(label) ? -1 : (target.rest ?? -1)),
  );
  return codes.map((code) => (code < 0 ? -1 : classes[code]));
}
