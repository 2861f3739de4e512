import type { Note } from "../errors";
import type { Table } from "../read/table";
import { plural, quoted } from "../text/wording";
import { spelledCells } from "./categories";
import { ColumnFinder } from "./names";
import type { RoleOptions } from "./options";
import { assignRoles } from "./roles";
import type { Screen } from "./screening";
import { answerOf, valueKey } from "./spelling";
import { Survey } from "./survey";

/** The column in which `resample` marks the rows that it made. */
export const syntheticColumn = "synthetic";

export interface RealRows {
  table: Table;
  /** The given table's row for each. Absent if the table is the given one. */
  rows?: Int32Array;
}

function withRows(table: Table, rows: Int32Array): Table {
  const gathered = <Cells extends Float64Array | Uint8Array>(from: Cells, to: Cells): Cells => {
    table.columns.forEach((_, column) => {
      rows.forEach((row, at) => (to[column * rows.length + at] = from[column * table.rows + row]));
    });
    return to;
  };
  const cells = rows.length * table.columns.length;
  return {
    ...table,
    rows: rows.length,
    columns: table.columns.map(({ words, ...column }) => ({
      ...column,
      ...(words && { words: { ...words, codes: rows.map((row) => words.codes[row]) } }),
    })),
    values: gathered(table.values, new Float64Array(cells)),
    forms: table.forms && gathered(table.forms, new Uint8Array(cells)),
    lines: rows.map((row) => table.lines[row]),
  };
}

/** For each row 1 or 0, where a blank is 0. Nothing if any cell is neither yes nor no. */
function marksOf(table: Table, column: number): Int32Array | undefined {
  const { labels, codes } = spelledCells(table, column);
  const answers = labels.map((label) => (/^[01]$/.test(label) ? Number(label) : answerOf(valueKey(label))));
  return answers.some(Number.isNaN) ? undefined : codes.map((code) => answers[code] ?? 0);
}

/** No sampler adds to the largest class, so a column that marks rows of every class means something else. */
function sparesAClass(table: Table, target: number, marks: Int32Array): boolean {
  const { labels, codes } = spelledCells(table, target);
  return new Set(codes.filter((code, row) => code >= 0 && marks[row] === 1)).size < labels.length;
}

/** 1 for each row of a test file that a sampler made. Nothing where the column is among those that are `used`. */
export function madeTestRows(table: Table, target: string, used: string[]): Int32Array | undefined {
  const finder = new ColumnFinder(table);
  const column = finder.named(syntheticColumn);
  if (column < 0 || [target, ...used].some((name) => finder.named(name) === column)) return undefined;
  const marks = marksOf(table, column);
  return marks && sparesAClass(table, finder.named(target), marks) ? marks : undefined;
}

/** Leaves out the rows that a sampler made, unless the options give their column a use. */
export function realRows(core: Screen, table: Table, options: RoleOptions, notes: Note[]): RealRows {
  const finder = new ColumnFinder(table);
  const column = finder.named(syntheticColumn);
  if (column < 0) return { table };
  const { target, group, foldColumn, timeColumn, numbers = [], categories = [] } = options;
  const uses = [target, group, foldColumn, timeColumn, ...numbers, ...categories];
  if (uses.some((use) => use === column + 1 || (typeof use === "string" && finder.named(use) === column)))
    return { table };
  const marks = marksOf(table, column);
  if (!marks?.includes(1) || !marks.includes(0)) return { table };

  const rows = marks.map((_, row) => row).filter((row) => marks[row] === 0);
  const real = withRows(table, rows);
  const found = assignRoles(core, new Survey(real), options, false).target;
  if (found !== undefined && !sparesAClass(table, found, marks)) return { table };
  const name = quoted(table.columns[column].name);
  const message = `Left out the ${plural(table.rows - rows.length, "row")} that ${name} marks as made by a sampler, since scores on such rows are too high. If they are real, list ${name} under categories.`;
  notes.push({ code: "synthetic-rows", rank: "caveat", message });
  return { table: real, rows };
}
