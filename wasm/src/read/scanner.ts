import { KernelSmoteError } from "../errors";
import { checkLimit, limits } from "./limits";
import { Row } from "./row";

const tab = 9;
const lineFeed = 10;
const carriageReturn = 13;
const space = 32;
const doubleQuote = 34;
const percent = 37;
const singleQuote = 39;
const backslash = 92;
const incomplete = -1;
const notQuoted = -2;

export const lineBreak = /\r\n?|\n/;

export interface Syntax {
  /** One character, "tab", or "space" for any run of blanks. */
  separator: string;
  /** ARFF adds single quotes, backslash escapes, `%` comments, and sparse rows, which come as one cell. */
  arff: boolean;
}

/**
 * Cuts text into rows, a chunk at a time. A CSV library would make a string of every cell, which costs as much
 * as all the rest of reading, and would not give the line numbers that refusals name.
 */
export class Scanner {
  private readonly row = new Row();
  private readonly separator: number;
  private readonly otherSeparator: number;
  private readonly arff: boolean;
  private unscanned = "";
  private line = 1;
  private breaksInRow = 0;

  /** `onRow` is given the same object each time. It returns true to stop the scan. */
  constructor(
    { separator, arff }: Syntax,
    private readonly firstLine: number,
    private readonly onRow: (row: Row) => unknown,
  ) {
    this.separator = separator === "tab" ? tab : separator === "space" ? space : separator.charCodeAt(0);
    this.otherSeparator = this.separator === space ? tab : this.separator;
    this.arff = arff;
  }

  push(chunk: string, last: boolean): void {
    const all = [this.unscanned, chunk, last ? "\n" : ""].join("");
    // Whole lines only, so the loops below always meet a line end. A final CR may yet be followed by LF.
    const afterLineFeed = all.lastIndexOf("\n") + 1;
    const end = afterLineFeed + all.slice(afterLineFeed, -1).lastIndexOf("\r") + 1;
    let at = 0;
    while (at < end) {
      const skipped = this.line < this.firstLine || (this.arff && all.charCodeAt(at) === percent);
      this.row.reset(all, this.line);
      this.breaksInRow = 0;
      const stop = skipped ? endOfLine(all, at) : this.scanRow(all, at, end);
      if (stop === incomplete) {
        if (last || all.length - at > limits.rowLength) throw this.unclosedQuote();
        break;
      }
      at = stop + (all.charCodeAt(stop) === carriageReturn && all.charCodeAt(stop + 1) === lineFeed ? 2 : 1);
      this.line += this.breaksInRow + 1;
      if (!skipped && this.onRow(this.row) === true) return;
    }
    this.unscanned = all.slice(at);
    checkLimit("rowLength", this.unscanned.length);
  }

  /** Returns the position of the row's line end. */
  private scanRow(text: string, start: number, end: number): number {
    const { row, separator, otherSeparator, arff } = this;
    const highestStop = Math.max(separator, carriageReturn);
    if (arff && text[start] === "{") {
      row.add(start, endOfLine(text, start));
      return row.bounds[1];
    }
    for (let at = start; ; at++) {
      let code = text.charCodeAt(at);
      while (code === space || (code === tab && separator !== tab)) code = text.charCodeAt(++at);
      if (separator === space && isLineEnd(code)) return at;
      const opensQuote = code === doubleQuote || (arff && code === singleQuote);
      const afterQuote = opensQuote ? this.scanQuoted(text, at, end) : notQuoted;
      if (afterQuote === incomplete) return incomplete;
      if (afterQuote === notQuoted) {
        const cellStart = at;
        // Letters and digits lie above every usual separator, so most characters take one comparison.
        while (code > highestStop || (code !== separator && code !== otherSeparator && !isLineEnd(code))) {
          code = text.charCodeAt(++at);
        }
        row.add(cellStart, at);
      } else {
        at = afterQuote;
        code = text.charCodeAt(at);
      }
      if (isLineEnd(code)) return at;
    }
  }

  /** Adds the cell that opens at `open`, and returns the position of the separator or line end after it. */
  private scanQuoted(text: string, open: number, end: number): number {
    const { arff, separator } = this;
    const quote = text.charCodeAt(open);
    let breaks = 0;
    let escaped = false;
    let close = open + 1;
    for (; close < end; close++) {
      const code = text.charCodeAt(close);
      const isEscape = arff ? code === backslash : code === quote && text.charCodeAt(close + 1) === quote;
      if (isEscape) {
        escaped = true;
        close++;
      } else if (code === quote) break;
      else if (code === lineFeed || (code === carriageReturn && text[close + 1] !== "\n")) breaks++;
    }
    if (close >= end) return incomplete;

    let after = close + 1;
    while (separator !== space && text.charCodeAt(after) === space) after++;
    const next = text.charCodeAt(after);
    if (next !== separator && next !== this.otherSeparator && !isLineEnd(next)) {
      // Within one line it is a cell such as `"Big" Joe`. Across lines it has swallowed other rows.
      if (breaks > 0) throw this.unclosedQuote();
      return notQuoted;
    }
    this.breaksInRow += breaks;
    this.row.add(open + 1, close);
    if (escaped) {
      const inner = text.slice(open + 1, close);
      this.row.respellLast(arff ? unescapeArff(inner) : inner.replaceAll('""', '"'));
    }
    return after;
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

export function unescapeArff(text: string): string {
  return text.replace(/\\(.)/g, (_, character: string) => ("nrt".includes(character) ? " " : character));
}

function isLineEnd(code: number): boolean {
  return code === lineFeed || code === carriageReturn;
}

function endOfLine(text: string, start: number): number {
  let at = start;
  while (!isLineEnd(text.charCodeAt(at))) at++;
  return at;
}
