import { KernelSmoteError, type Note } from "../errors";
import { declareLevels } from "./arff";
import { Body } from "./body";
import { CellStore } from "./cell-store";
import { ColumnTyper } from "./columns";
import { checkLimit } from "./limits";
import { readNoneAsZero } from "./none";
import { open } from "./open";
import type { ParseOptions } from "./options";
import { bytesOf } from "./source";
import type { Source, Table } from "./table";

export { limits } from "./limits";
export { readOptionEntries, type ParseOptions, type ReadOptions } from "./options";
export { columnValues, type Column, type Dialect, type Source, type Table } from "./table";

const previewRows = 10;
const previewCells = 40_000;

/** Some rows of a file: typed, and as the file spells them. */
export interface Batch {
  table: Table;
  header: string[];
  cells: string[][];
}

/** Reads a file's rows into one table or, when `inBatches`, into a table for each piece of it. */
async function* readBatches(
  source: Source,
  options: ParseOptions,
  inBatches: boolean,
  spelledBatches = 0,
): AsyncGenerator<Batch> {
  const bytes = bytesOf(source);
  if (!inBatches) checkLimit("bytes", bytes.size);
  const file = await open(
    bytes,
    typeof source === "string" ? { ...options, encoding: "utf-8" } : options,
    !inBatches,
  );
  const { headings, header, skipRows } = file.layout;
  const width = headings.length;
  const previewedRows = Math.min(previewRows, previewCells / width);
  const typer = new ColumnTyper(headings, file.dialect, options);
  let store = new CellStore(width);
  let cells: string[][] = [];
  let batches = 0;
  const body = new Body(file.layout, options.everyRow ?? false, (row) => {
    store.add(row);
    if (batches < spelledBatches || cells.length < previewedRows) cells.push(row.cells(width));
  });

  function batch(notes: Note[]): Batch {
    const lines = Int32Array.from(store.lines);
    const { values, forms, columns: raws } = store.finish();
    const columns = typer.type(raws, lines);
    // A model remembers what the word meant in training, which a few new rows cannot show.
    if (!options.everyRow) readNoneAsZero(columns, raws);
    file.levels?.forEach((levels, column) => levels && declareLevels(columns[column], levels));
    const decimal = options.decimal ?? typer.mark ?? columns.find((column) => column.decimal)?.decimal ?? ".";
    const table: Table = {
      name: options.name ?? "table",
      rows: lines.length,
      columns,
      values,
      forms,
      lines,
      dialect: { ...file.dialect, decimal, header: header.length > 0, skipRows },
      sheets: file.sheets,
      preview: cells.slice(0, previewRows),
      notes,
    };
    return { table, header: headings.map(({ name }, column) => header[column] ?? name), cells };
  }

  for await (const fraction of file.scan((row) => body.add(row))) {
    options.onProgress?.(fraction);
    if (!inBatches || fraction === 1 || store.lines.length === 0) continue;
    yield batch([]);
    batches++;
    store = new CellStore(width);
    cells = [];
  }
  if (store.lines.length > 0) yield batch([...file.layout.notes, ...body.finish()]);
  else if (batches === 0) {
    throw new KernelSmoteError("no-rows", "The file has a header but no rows of data. Check the export.", {
      sheets: file.sheets,
    });
  }
}

/** Reads a whole file, of any format. A string is the text itself. */
export async function parseTable(source: Source, options: ParseOptions = {}): Promise<Table> {
  const first = await readBatches(source, options, false).next();
  return (first.value as Batch).table;
}

/** Reads a file of any length in pieces, so that memory stays flat. Only the first `spelled` have all their `cells`. */
export function readRecords(
  source: Source,
  options: ParseOptions = {},
  spelled = Infinity,
): AsyncGenerator<Batch> {
  return readBatches(source, { everyRow: true, ...options }, true, spelled);
}
