import { Form, exactDigits } from "./numbers";

const longestQuantity = 10 ** exactDigits;

/** A cell of a format that knows its numbers from its text. */
export type Cell = string | number;

/** One row as positions in a text, so that a cell that is a number never becomes a string. */
export class Row {
  text = "";
  units: Uint16Array = new Uint16Array();
  line = 0;
  length = 0;
  /** The start and the end of each cell. */
  bounds = new Int32Array(16);
  /** The plain numbers, which are read as the row is cut. Any other cell has the form of a word. */
  values = new Float64Array(8);
  forms = new Uint8Array(8);
  /** The cells whose text is not simply their span, since they held escapes. */
  private unescaped: Map<number, string> | undefined;

  /** The cells that are no numbers, in a row that was not cut from a text. */
  private given: string[] | undefined;

  static of(cells: Cell[], line: number): Row {
    return new Row().set(cells, line);
  }

  get isCut(): boolean {
    return this.given === undefined;
  }

  set(cells: Cell[], line: number): this {
    this.begin(cells.length, line);
    for (let index = 0; index < cells.length; index++) this.put(index, cells[index]);
    return this;
  }

  /** Starts a row whose cells will each be `put`. */
  begin(length: number, line: number): void {
    while (this.forms.length <= length) this.grow();
    if (!this.given || this.given.length < length) this.given = new Array<string>(length).fill("");
    this.line = line;
    this.length = length;
  }

  put(index: number, cell: Cell): void {
    // A longer whole number is a code, and keeps its spelling as it would in a text file.
    if (typeof cell === "number" && Math.abs(cell) < longestQuantity) {
      this.values[index] = cell + 0;
      this.forms[index] = Number.isInteger(cell) ? Form.bare : Form.point;
    } else if (this.given) {
      this.given[index] = String(cell);
      this.forms[index] = Form.word;
    }
  }

  copy(): Row {
    const cells = this.cells().map((cell, index) =>
      !this.isCut && this.isNumber(index) ? this.values[index] : cell,
    );
    return Row.of(cells, this.line);
  }

  reset(text: string, units: Uint16Array, line: number): void {
    this.units = units;
    this.text = text;
    this.line = line;
    this.length = 0;
    this.unescaped = undefined;
  }

  /** `isNumber` says that the cell's value and form have been stored. */
  add(start: number, end: number, isNumber = false): void {
    const index = this.length++;
    this.bounds[2 * index] = start;
    this.bounds[2 * index + 1] = end;
    if (!isNumber) this.forms[index] = Form.word;
    if (this.length === this.forms.length) this.grow();
  }

  /** There is always room for the next cell. */
  private grow(): void {
    const { bounds, values, forms } = this;
    (this.bounds = new Int32Array(2 * bounds.length)).set(bounds);
    (this.values = new Float64Array(2 * values.length)).set(values);
    (this.forms = new Uint8Array(2 * forms.length)).set(forms);
  }

  /** Whether the cell is known to be a number, without a look at its text. */
  isNumber(index: number): boolean {
    return this.forms[index] !== Form.word;
  }

  respellLast(text: string): void {
    (this.unescaped ??= new Map()).set(this.length - 1, text);
  }

  cell(index: number): string {
    const { bounds, given } = this;
    if (given) return this.isNumber(index) ? String(this.values[index]) : given[index];
    return this.unescaped?.get(index) ?? this.text.slice(bounds[2 * index], bounds[2 * index + 1]);
  }

  cells(count = this.length): string[] {
    const cells = new Array<string>(count);
    for (let index = 0; index < count; index++) cells[index] = this.cell(index);
    return cells;
  }

  /** The first cell from `start` on that is not blank, or -1. */
  firstFilled(start = 0): number {
    for (let index = start; index < this.length; index++) if (this.cell(index).trim() !== "") return index;
    return -1;
  }
}

/** Whether a row opens as a comment or a code fence does. "#N/A" and "#12" are cells. */
export function isComment(firstCell: string): boolean {
  return /^\s*(#(?![\p{Lu}/\d]+[!?]?$)|```|\/\/)/u.test(firstCell);
}
