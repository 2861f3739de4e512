import { columnValues, type Table } from "../read/table";

const mostDatasets = 500;

/** Whether a table has a different name on each row, then only numbers, and no column that could be a class. */
export function looksLikeScores(table: Table): boolean {
  const [first, ...others] = table.columns;
  const couldBeClass = (column: number): boolean => {
    const values = columnValues(table, column);
    return values.every(Number.isInteger) && new Set(values).size <= table.rows / 2;
  };
  return (
    table.rows <= mostDatasets &&
    others.length >= 2 &&
    first.type === "text" &&
    first.words?.spellings.length === table.rows &&
    others.every(({ type }, index) => type === "number" && !couldBeClass(index + 1))
  );
}
