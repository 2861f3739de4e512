/** A cell of a format that knows its numbers from its text. */
export type Cell = string | number;

/** One row as positions in a text, so that a cell that is a number never becomes a string. */
export class Row {
  text = "";
  units: Uint16Array = new Uint16Array();
  line = 0;
  length = 0;
  /** The start and the end of each cell. */
  bounds = new Int32Array(64);
  /** The cells whose text is not simply their span, since they held escapes. */
  private unescaped: Map<number, string> | undefined;

  /** Stands in for the text and the bounds in a row that was not cut from a text. */
  given: Cell[] | undefined;

  static of(cells: Cell[], line: number): Row {
    return new Row().set(cells, line);
  }

  set(cells: Cell[], line: number): this {
    this.given = cells;
    this.line = line;
    this.length = cells.length;
    return this;
  }

  copy(): Row {
    return Row.of(this.given?.slice(0, this.length) ?? this.cells(), this.line);
  }

  reset(text: string, units: Uint16Array, line: number): void {
    this.units = units;
    this.text = text;
    this.line = line;
    this.length = 0;
    this.unescaped = undefined;
  }

  add(start: number, end: number): void {
    const at = 2 * this.length++;
    if (at === this.bounds.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.bounds);
      this.bounds = larger;
    }
    this.bounds[at] = start;
    this.bounds[at + 1] = end;
  }

  respellLast(text: string): void {
    (this.unescaped ??= new Map()).set(this.length - 1, text);
  }

  cell(index: number): string {
    const { bounds, given } = this;
    if (given) return String(given[index]);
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
