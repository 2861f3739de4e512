import { KernelSmoteError } from "../errors";
import { withThousands } from "../text/wording";

const megabyte = 1e6;

export const limits = {
  bytes: 500 * megabyte,
  rows: 5_000_000,
  columns: 100_000,
  cells: 50_000_000,
  rowLength: 8_000_000,
  classes: 200,
  workbookBytes: 200 * megabyte,
  workbookCells: 10_000_000,
};

const breaches: Record<keyof typeof limits, (limit: string) => string> = {
  bytes: (limit) => `The file is over ${limit}, once unpacked. Use a sample of its rows.`,
  rows: (limit) => `The table has over ${limit} rows. Use a sample of them.`,
  columns: (limit) =>
    `The table has over ${limit} columns. Keep fewer, and check that rows end in line breaks.`,
  cells: (limit) => `The table has over ${limit} cells. Use fewer rows or columns.`,
  rowLength: (limit) => `A row is over ${limit} characters long. Check that the file is a table.`,
  classes: (limit) =>
    `The class column has over ${limit} classes. Choose another target, or a positive class.`,
  workbookBytes: (limit) => `The workbook unpacks to over ${limit}. Save the sheet as CSV.`,
  workbookCells: (limit) => `The sheet spans over ${limit} cells. Save the sheet as CSV.`,
};

export function checkLimit(name: keyof typeof limits, amount: number): void {
  const limit = limits[name];
  if (amount <= limit) return;
  const shown = /bytes$/i.test(name) ? `${limit / megabyte} MB` : withThousands(limit);
  throw new KernelSmoteError("too-large", breaches[name](shown), { limit: name });
}
