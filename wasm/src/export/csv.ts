import type { ResultTable } from "../report/cells";
import { csvLine } from "../text/csv";

/** Excel reads a CSV file as UTF-8 only when it starts with this. */
export const byteOrderMark = "\uFEFF";

/** Numbers go out unrounded, and a standard deviation or an interval's end gets a column of its own, so that a spreadsheet can use them. */
function lines({ header, rows }: ResultTable): string {
  const extras = header.map((_, column) =>
    (["sd", "low", "high"] as const).filter((part) =>
      rows.some((cells) => cells[column][part] !== undefined),
    ),
  );
  const names = header.flatMap((name, column) => [name, ...extras[column].map((part) => `${name} ${part}`)]);
  const body = rows.map((cells) =>
    cells.flatMap((cell, column) => [
      cell.value ?? cell.text,
      ...extras[column].map((part) => cell[part] ?? ""),
    ]),
  );
  return [names, ...body].map((cells) => `${csvLine(cells)}\n`).join("");
}

/** One table is a plain CSV file. Several follow each other, each under its title. */
export function tablesAsCsv(tables: ResultTable[]): string {
  if (tables.length === 1) return lines(tables[0]);
  return tables.map((table) => `${csvLine([table.title])}\n${lines(table)}`).join("\n");
}
