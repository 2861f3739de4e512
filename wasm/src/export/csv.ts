import type { ResultTable } from "../report/cells";
import { csvLine } from "../text/csv";

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const byteOrderMark = "\uFEFF";

/** Numbers go out unrounded, and a standard deviation gets a column of its own, so that a spreadsheet can use them. */
function lines({ header, rows }: ResultTable): string {
  const hasSd = header.map((_, column) => rows.some((cells) => cells[column].sd !== undefined));
  const names = header.flatMap((name, column) => (hasSd[column] ? [name, `${name} sd`] : [name]));
  const body = rows.map((cells) =>
    cells.flatMap(({ text, value, sd }, column) =>
      hasSd[column] ? [value ?? text, sd ?? ""] : [value ?? text],
    ),
  );
  return [names, ...body].map((cells) => `${csvLine(cells)}\n`).join("");
}

/** One table is a plain CSV file. Several follow each other, each under its title. */
export function tablesAsCsv(tables: ResultTable[]): string {
  if (tables.length === 1) return lines(tables[0]);
  return tables.map((table) => `${csvLine([table.title])}\n${lines(table)}`).join("\n");
}
