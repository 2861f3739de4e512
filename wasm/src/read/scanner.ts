import { KernelSmoteError } from "../errors";
import { CodeUnitBuffer } from "./code-units";
import { checkLimit, limits } from "./limits";
import { scanNumber } from "./numbers";
import { Row } from "./row";

const tab = 9;
const lineFeed = 10;
const carriageReturn = 13;
const space = 32;
const doubleQuote = 34;
const comma = 44;
const semicolon = 59;
const backslash = 92;
const bar = 124;
const incomplete = -1;
const notQuoted = -2;

export const lineBreak = /\r\n?|\n/;

/** The separator that leaves each line as one cell, for formats with a grammar of their own. */
export const wholeLines = "\n";

/**
 * Cuts text into rows, a chunk at a time. A CSV library would make a string of every cell, which costs as much
 * as all the rest of reading, and would not give the line numbers that refusals name.
 */
export class Scanner {
  private readonly row = new Row();
  private readonly buffer = new CodeUnitBuffer();
  private readonly separator: number;
  private readonly otherSeparator: number;
  private unscanned = "";
  private line = 1;
  private breaksInRow = 0;

  /**
   * `separator` is one character, "tab", "space" for any run of blanks, or `wholeLines`.
   * `onRow` is given the same object each time. It returns true to stop the scan.
   */
  constructor(
    separator: string,
    private readonly firstLine: number,
    private readonly onRow: (row: Row) => unknown,
  ) {
    this.separator = separator === "tab" ? tab : separator === "space" ? space : separator.charCodeAt(0);
    this.otherSeparator = this.separator === space ? tab : this.separator;
  }

  push(chunk: string, last: boolean): void {
    const all = [this.unscanned, chunk, last ? "\n" : ""].join("");
    // Whole lines only, so the loops below always meet a line end. A final CR may yet be followed by LF.
    const afterLineFeed = all.lastIndexOf("\n") + 1;
    const end = afterLineFeed + all.slice(afterLineFeed, -1).lastIndexOf("\r") + 1;
    const units = this.buffer.of(all);
    let at = 0;
    while (at < end) {
      const skipped = this.line < this.firstLine;
      this.row.reset(all, units, this.line);
      this.breaksInRow = 0;
      const stop = skipped ? endOfLine(units, at) : this.scanRow(units, at, end);
      if (stop === incomplete) {
        if (last || all.length - at > limits.rowLength) throw this.unclosedQuote();
        break;
      }
      at = stop + (units[stop] === carriageReturn && units[stop + 1] === lineFeed ? 2 : 1);
      this.line += this.breaksInRow + 1;
      if (!skipped && this.onRow(this.row) === true) return;
    }
    this.unscanned = all.slice(at);
    checkLimit("rowLength", this.unscanned.length);
  }

  /** Returns the position of the row's line end. */
  private scanRow(units: Uint16Array, start: number, end: number): number {
    const { row, separator, otherSeparator } = this;
    if (separator === lineFeed) {
      row.add(start, endOfLine(units, start));
      return row.bounds[1];
    }
    const { text } = row;
    const readsNumbers =
      separator === comma || separator <= space || separator === semicolon || separator === bar;
    const highestStop = Math.max(separator, carriageReturn);
    for (let at = start; ; at++) {
      let code = units[at];
      while (code === space || (code === tab && separator !== tab)) code = units[++at];
      if (separator === space && isLineEnd(code)) return at;
      const afterQuote = code === doubleQuote ? this.scanQuoted(units, at, end) : notQuoted;
      if (afterQuote === incomplete) return incomplete;
      if (afterQuote === notQuoted) {
        const cellStart = at;
        const afterNumber = readsNumbers
          ? scanNumber(text, units, at, end, separator !== comma, row, row.length)
          : at;
        code = units[(at = afterNumber)];
        // Letters and digits lie above every usual separator, so most characters take one comparison.
        while (code > highestStop || (code !== separator && code !== otherSeparator && !isLineEnd(code))) {
          code = units[++at];
        }
        row.add(cellStart, at, at === afterNumber && at > cellStart);
      } else {
        at = afterQuote;
        code = units[at];
      }
      if (isLineEnd(code)) return at;
    }
  }

  /** Adds the cell that opens at `open`, and returns the position of the separator or line end after it. */
  private scanQuoted(units: Uint16Array, open: number, end: number): number {
    let breaks = 0;
    let escape: string | undefined;
    let close = open + 1;
    for (; close < end; close++) {
      const code = units[close];
      if (code === doubleQuote) {
        const lastQuote =
          !escape && units[close - 1] === backslash ? this.closeAfterBackslashes(units, close) : -1;
        if (lastQuote >= 0) [close, escape] = [lastQuote, '\\"'];
        if (lastQuote >= 0 || units[close + 1] !== doubleQuote) break;
        escape = '""';
        close++;
      } else if (code === lineFeed || (code === carriageReturn && units[close + 1] !== lineFeed)) breaks++;
    }
    if (close >= end) return incomplete;

    const after = this.endOfCell(units, close);
    if (after < 0) {
      // Within one line it is a cell such as `"Big" Joe`. Across lines it has swallowed other rows.
      if (breaks > 0) throw this.unclosedQuote();
      return notQuoted;
    }
    this.breaksInRow += breaks;
    this.row.add(open + 1, close);
    if (escape) this.row.respellLast(this.row.text.slice(open + 1, close).replaceAll(escape, '"'));
    return after;
  }

  /** R and MySQL write a quote within a cell as \". Gives the quote that then closes the cell, or -1 for "C:\". */
  private closeAfterBackslashes(units: Uint16Array, quote: number): number {
    for (let at = quote + 1; !isLineEnd(units[at]); at++) {
      if (units[at] === doubleQuote && units[at - 1] !== backslash)
        return this.endOfCell(units, at) < 0 ? -1 : at;
    }
    return -1;
  }

  /** The position of the separator or line end that follows a closing quote, or -1 if something else does. */
  private endOfCell(units: Uint16Array, close: number): number {
    let after = close + 1;
    while (this.separator !== space && units[after] === space) after++;
    const next = units[after];
    return next === this.separator || next === this.otherSeparator || isLineEnd(next) ? after : -1;
  }

  private unclosedQuote(): KernelSmoteError {
    const line = this.line + this.breaksInRow;
    return new KernelSmoteError(
      "unclosed-quote",
      `A quote opens on line ${line} and is not closed. Close it or remove it.`,
      { line },
    );
  }
}

function isLineEnd(code: number): boolean {
  return code === lineFeed || code === carriageReturn;
}

function endOfLine(units: Uint16Array, start: number): number {
  let at = start;
  while (!isLineEnd(units[at])) at++;
  return at;
}
