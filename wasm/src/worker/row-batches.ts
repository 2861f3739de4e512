// The worker that reads a file to be scored.
import { type FeatureColumn, type Features, labelsFor, NewRows } from "../dataset";
import { mostKeptCells } from "../dataset/new-rows";
import { SubgroupReader, type Subgroups } from "../dataset/subgroups";
import type { Note } from "../errors";
import type { SavedModel } from "../model/schema";
import { pickOptions } from "../options/resolve";
import { type Batch, columnValues, readRecords } from "../read";
import { isTable } from "../read/origin";
import { csvLine } from "../text/csv";
import type { Context } from "./context";
import type { FileTask } from "./prepare";

/** Small enough that even a short file is shared among the workers. */
const batchRows = 2048;
/** The part of the progress bar given to examining a long file. */
const examiningShare = 0.2;

export interface RowBatch {
  features: Features;
  /** The rows' classes, if the file has the class column; -1 where there is none. */
  truth?: Int32Array;
  subgroups?: Subgroups;
  header: string[];
  /** The rows as lines of CSV, if they were asked for. */
  lines: string[];
  /** What is odd about each row. Absent if no row of the whole file is odd. */
  warnings?: string[];
}

type Pieces = Iterable<Batch> | AsyncIterable<Batch>;

const formerModelNote: Note = {
  code: "format-1-model",
  message:
    "This model is from release 0.1.0, which did not save how each column was written or its range. Marks, percentages and dates are judged from this file alone. Train it again to have them checked.",
};

function sliceRows({ rows, levels, values }: Features, start: number, end: number): Features {
  const slice = new Float64Array((end - start) * levels.length);
  levels.forEach((_, column) => {
    slice.set(values.subarray(column * rows + start, column * rows + end), column * (end - start));
  });
  return { rows: end - start, levels: levels.slice(), values: slice };
}

/** In the comma-separated output, 1,368 would be taken for a thousand and more. */
function writeDecimalPoints(
  { cells, table }: Batch,
  schema: FeatureColumn[],
  columns: number[],
  features: Features,
): void {
  const hasCommas = table.dialect.decimal === ",";
  const featureOf = new Map(columns.map((column, feature) => [column, feature]));
  table.columns.forEach(({ type, problem, decimal }, column) => {
    const feature = featureOf.get(column) ?? -1;
    const isFeature = feature >= 0 && schema[feature].type === "number";
    if (isFeature ? !(hasCommas || decimal || problem) : !hasCommas || type !== "number" || problem) return;
    const values = isFeature ? features.values.subarray(feature * table.rows) : columnValues(table, column);
    cells.forEach((row, index) => {
      const cell = row[column];
      if (!hasCommas && Number(cell.replaceAll(",", "")) === values[index]) return;
      if (/^[-+]?\d*[.,][\d.,]+(e[-+]?\d+)?$/i.test(cell) && !Number.isNaN(values[index]))
        row[column] = String(values[index]);
    });
  });
}

/**
 * Emits a file's rows as the model reads them, and returns the notes on it. The whole file is examined first, so
 * that a refusal comes before any row, and that no row's reading depends on the piece of the file it is in.
 */
export async function readBatches(
  {
    input,
    options,
    columns,
    target,
    withLines,
  }: FileTask & Pick<SavedModel, "columns" | "target"> & { withLines: boolean },
  { open, emit, progress }: Context,
): Promise<Note[]> {
  const reading = { ...pickOptions(options, "reading"), names: columns.map(({ name }) => name) };
  /** A file is read only once if it is one piece, or if its tables are small enough to keep and need no text. */
  let whole: Batch[] | undefined = isTable(input) ? [{ table: input, header: [], cells: [] }] : undefined;
  const pieces = async (from: number, to: number, spelledPieces: number): Promise<Pieces> => {
    if (whole || isTable(input)) return whole ?? [];
    const onProgress = (fraction: number): void => progress(from + fraction * (to - from));
    return readRecords(await open(input), { ...reading, onProgress }, withLines ? spelledPieces : 0);
  };

  const subgroupReader = options.subgroup === undefined ? undefined : new SubgroupReader(options.subgroup);
  let rows: NewRows | undefined;
  const notes: Note[] = [];
  let kept: Batch[] | undefined = [];
  let keptCells = 0;
  for await (const piece of await pieces(0, examiningShare, 1)) {
    keptCells += piece.table.values.length;
    if (rows && (withLines || keptCells > mostKeptCells)) kept = undefined;
    kept?.push(piece);
    (rows ??= new NewRows(columns, piece.table, options)).examine(piece.table);
    subgroupReader?.read(piece.table);
    notes.push(...piece.table.notes);
  }
  if (!rows) return notes;
  whole = kept;
  if (rows.settle())
    for await (const { table } of await pieces(examiningShare, examiningShare, 0)) rows.examine(table);
  notes.push(...rows.verdict());
  if (columns.some((column) => !column.reading)) notes.push(formerModelNote);

  const { hasWarnings } = rows;
  let emitted = 0;
  const keptRows = kept?.reduce((sum, { table }) => sum + table.rows, 0);
  for await (const piece of await pieces(examiningShare, 1, Infinity)) {
    const { table, header, cells } = piece;
    const { features, warnings } = rows.read(table);
    const truth = labelsFor(target, table);
    const subgroups = subgroupReader?.read(table);
    if (withLines) writeDecimalPoints(piece, columns, rows.columns, features);
    for (let start = 0; start < table.rows; start += batchRows) {
      const end = Math.min(table.rows, start + batchRows);
      await emit({
        features: sliceRows(features, start, end),
        truth: truth?.slice(start, end),
        subgroups: subgroups && { ...subgroups, codes: subgroups.codes.slice(start, end) },
        header,
        lines: withLines ? cells.slice(start, end).map(csvLine) : [],
        warnings: hasWarnings ? warnings.slice(start, end) : undefined,
      } satisfies RowBatch);
      emitted += end - start;
      if (keptRows) progress(examiningShare + ((1 - examiningShare) * emitted) / keptRows);
    }
  }
  return notes;
}
