import { KernelSmoteError, type Note } from "../errors";
import type { Layout } from "./layout";
import { Row, isComment } from "./row";
import { joined, plural, quoted } from "../text/wording";

const totalWord =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|summe|gesamt|mittelwert|moyenne|totale|totaal|合計|合计|总计)( rank| result| \(.*\))?:?$/i;
/** Also a name, or South Dakota: these count only below a total, or in a row with gaps. */
const statisticWord = /^(min|max|count|sd|std|stdev)$/i;
const longestFooter = 50;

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

/** Passes on the rows that are data. Blank rows, comments, repeated headers, totals and footnotes are not. */
export class Body {
  private readonly width: number;
  private readonly header: string[];
  private readonly repeatedHeaders: number[] = [];
  /** Rows that are a footer unless more data follows. */
  private held: Row[] = [];
  /** Words such as "average" that have proved to be values of the table. */
  private readonly values = new Set<string>();

  constructor(
    layout: Layout,
    private readonly onRow: (row: Row) => void,
  ) {
    this.width = layout.headings.length;
    this.header = layout.header.map((name) => name.trim());
  }

  add(row: Row): void {
    const first = row.firstFilled();
    if (first < 0) return;
    const lead = row.cell(first).trim();
    const isNoise = isComment(lead) || lead === "\x1a";
    if (isNoise && (row.length !== this.width || (this.width > 2 && row.firstFilled(first + 1) < 0))) return;
    if (lead === this.header[first] && this.isHeader(row)) {
      this.repeatedHeaders.push(row.line);
    } else if (this.held.length < longestFooter && this.mayBeFooter(row, first, lead)) {
      this.held.push(Row.of(row.cells(), row.line));
    } else {
      if (this.held.length > 0) this.release();
      this.pass(row);
    }
  }

  /** Says what was skipped. */
  finish(): Note[] {
    const notes = this.held.map((row) => ({
      code: "footer-skipped",
      message: `Skipped line ${row.line}, ${quoted(row.cell(row.firstFilled()))}, as a total or a note below the table.`,
    }));
    if (this.repeatedHeaders.length > 0) {
      const message = `Skipped the header where it is repeated, on line ${joined(this.repeatedHeaders.map(String))}.`;
      notes.push({ code: "header-repeated", message });
    }
    return notes;
  }

  private isHeader(row: Row): boolean {
    const isSame = (name: string, column: number): boolean => row.cell(column).trim() === name;
    // A header of numbers alone may equal a row of data.
    return row.length >= this.width && this.header.every(isSame) && this.header.some((name) => isNaN(+name));
  }

  private mayBeFooter(row: Row, first: number, lead: string): boolean {
    const isStatistic = statisticWord.test(lead) && (this.held.length > 0 || row.cells().includes(""));
    if (isStatistic || totalWord.test(lead)) {
      const isRepeat = this.held.some((held) => held.cell(held.firstFilled()).trim() === lead);
      return !isRepeat && !this.values.has(lead) && first < this.width - 1;
    }
    const isProse = lead.includes(" ") && /\p{L}/u.test(lead);
    if (row.length < this.width) return isProse && row.length <= Math.max(1, this.width / 2);
    return isProse && this.width > 2 && row.firstFilled(first + 1) < 0;
  }

  private release(): void {
    for (const row of this.held) {
      const lead = row.cell(row.firstFilled()).trim();
      if (totalWord.test(lead) || statisticWord.test(lead)) this.values.add(lead);
      this.pass(row);
    }
    this.held = [];
  }

  private pass(row: Row): void {
    if (row.length < this.width || row.firstFilled(this.width) >= 0) throw raggedRow(row, this.width);
    this.onRow(row);
  }
}
