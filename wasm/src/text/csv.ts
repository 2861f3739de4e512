const formulaStart = /^\s*[=+\-@]|^[\t\r]/;
/** A signed number in any usual spelling, or a lone sign. None of these can call a function. */
const signedNumber = /^\s*[+-]([$€£]?[\d.,' \u00a0\u202f]*(e[+-]?\d+)?\s?[%$€£]?|inf(inity)?)$/i;

export function csvCell(cell: string | number): string {
  if (typeof cell === "number") return String(cell);
  // A spreadsheet shows a cell that starts with an apostrophe as text.
  const text = formulaStart.test(cell) && !signedNumber.test(cell) ? `'${cell}` : cell;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** One line of CSV, without its line end, in which no cell can run as a spreadsheet formula. */
export function csvLine(cells: (string | number)[]): string {
  return cells.map(csvCell).join(",");
}
