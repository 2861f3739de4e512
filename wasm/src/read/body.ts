import { KernelSmoteError, type Note } from "../errors";
import { joined, plural, quoted } from "../text/wording";
import { Footer } from "./footer";
import type { Layout } from "./layout";
import { Row, isComment } from "./row";

/** A line drawn across a printed table, or the old end-of-file mark. */
// eslint-disable-next-line no-control-regex
const rule = /^([-=+_ ]{4,}|\x1a)$/;

function raggedRow(row: Row, width: number): KernelSmoteError {
  const remedy =
    row.length > width
      ? "Remove the extra cell, or put quotes around a value that contains the separator."
      : "Add the missing cells, which may be empty, or remove the line.";
  return new KernelSmoteError(
    "ragged-row",
    `The table has ${plural(width, "column")}, but line ${row.line} has ${plural(row.length, "cell")}. ${remedy}`,
    { line: row.line },
  );
}

/**
 * Passes on the rows that are data. Blank rows, comments, repeated headers, side notes and footers are not.
 * With `everyRow`, a row as wide as the table is data whatever it holds, unless it repeats the header.
 */
export class Body {
  private readonly width: number;
  private readonly header: string[];
  private readonly headerOpensWithNumber: boolean;
  /** Absent where the format declares its columns, and so holds nothing but data. */
  private readonly footer: Footer | undefined;
  private readonly repeatedHeaders: number[] = [];
  /** The lines of the rows of empty cells since the last row of data. */
  private readonly emptyRows: number[] = [];
  private readonly beside = { rows: 0, line: 0, text: "" };

  constructor(
    private readonly layout: Layout,
    private readonly everyRow: boolean,
    private readonly onRow: (row: Row) => void,
  ) {
    this.width = layout.headings.length;
    this.header = layout.header.map((name) => name.trim());
    this.headerOpensWithNumber = /^[-.,\d]/.test(this.header[0] ?? "");
    this.footer = layout.profile && new Footer(layout.profile, this.width, everyRow);
  }

  add(row: Row): void {
    const { footer, width } = this;
    if (!footer || this.isPlainlyData(row, footer)) {
      this.pass(row);
      return;
    }
    if (row.length > width && row.length <= this.layout.span) this.cutSideNote(row);
    const first = row.firstFilled();
    if (first < 0) {
      footer.addBlank();
      if (this.everyRow && width > 1 && row.length >= width) this.emptyRows.push(row.line);
      return;
    }
    const lead = row.cell(first).trim();
    if ((isComment(lead) || rule.test(lead)) && this.isApart(row, first)) return;
    if (lead === this.header[first] && this.isHeader(row)) this.repeatedHeaders.push(row.line);
    else if (!footer.holds(row, first, lead)) {
      for (const held of footer.release()) this.pass(held);
      this.pass(row);
    }
  }

  /** Says what was skipped. */
  finish(): Note[] {
    const notes = this.footer?.notes() ?? [];
    if (this.repeatedHeaders.length > 0) {
      const message = `Skipped the header where it is repeated, on line ${joined(this.repeatedHeaders.map(String))}.`;
      notes.push({ code: "header-repeated", message });
    }
    const { rows, line, text } = this.beside;
    if (rows > 0) {
      const message = `Skipped what stands to the right of the table in ${plural(rows, "row")}, starting with ${quoted(text)} on line ${line}.`;
      notes.push({ code: "side-note-skipped", message });
    }
    return notes;
  }

  /** Spares the rows of a long table of numbers every other test. */
  private isPlainlyData(row: Row, footer: Footer): boolean {
    const isFull = row.length === this.width && this.width > 2 && row.isNumber(0) && row.isNumber(2);
    return isFull && footer.isIdle && !this.headerOpensWithNumber;
  }

  private cutSideNote(row: Row): void {
    const column = row.firstFilled(this.width);
    if (column >= 0 && this.beside.rows++ === 0)
      Object.assign(this.beside, { line: row.line, text: row.cell(column) });
    row.length = this.width;
  }

  /** Whether a row is too unlike the table's to be one of them, whatever its first cell says. */
  private isApart(row: Row, first: number): boolean {
    return row.length !== this.width || (!this.everyRow && this.width > 2 && row.firstFilled(first + 1) < 0);
  }

  private isHeader(row: Row): boolean {
    const isSame = (name: string, column: number): boolean => row.cell(column).trim() === name;
    // A header of numbers alone may equal a row of data.
    return row.length >= this.width && this.header.every(isSame) && this.header.some((name) => isNaN(+name));
  }

  private pass(row: Row): void {
    const { width, emptyRows } = this;
    if (row.length < width || row.firstFilled(width) >= 0) throw raggedRow(row, width);
    if (emptyRows.length > 0) {
      for (const line of emptyRows.splice(0)) this.onRow(Row.of(new Array<string>(width).fill(""), line));
    }
    this.onRow(row);
  }
}
