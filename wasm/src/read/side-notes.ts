import type { Sample } from "./sample";

/** Of the rows, the most that may have a remark in a column with no heading. */
const remarkShare = 0.1;

/**
 * How many columns the table has, without what people type to the right of it: remarks under no heading, and,
 * beyond a blank column, a key or a small table of its own. A separator at each line's end makes no column either.
 */
export function tableWidth(header: string[], body: Sample, span: number): number {
  const isFilled = (cell: string | undefined): boolean => Boolean(cell?.trim());
  const rowsOf = (column: number): number[] =>
    [...body.keys()].filter((row) => isFilled(body[row].cells[column]));

  let width = span;
  let isTable = false;
  for (let column = span - 1; column > 0; column--) {
    const rows = rowsOf(column);
    const isNamed = isFilled(header[column]);
    if (!isNamed && rows.length === 0) [width, isTable] = [column, false];
    else if (header.length === 0 || rows.length >= body.length / 2) break;
    // A named column with few cells may be a tick box, unless they all stand at the top.
    else if (isNamed && !(rows.length > 0 && rows[rows.length - 1] <= rows.length + 1)) break;
    else if (isNamed || rows.length > remarkShare * body.length) isTable = true;
    else if (!isTable) width = column;
  }
  return width;
}
