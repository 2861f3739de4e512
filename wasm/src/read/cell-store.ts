import { codeUnits } from "./code-units";
import { checkLimit } from "./limits";
import { Form, exactDigits, readNumber, readPlainNumber, type Numbers } from "./numbers";
import type { Row } from "./row";

const cellsPerBlock = 1 << 16;
const code = new RegExp(String.raw`^0\d|^\d{${exactDigits + 1}}`);

/** One column before its type is known. */
export interface RawColumn {
  /** A number or, for a word, its index in `spellings`. */
  values: Float64Array;
  forms: Uint8Array;
  /** Every form that occurs. */
  mask: number;
  spellings: string[];
}

/** Copies a block's rows into the whole table's columns, from row `first` on. */
function transpose(block: Numbers, rows: number, width: number, table: Numbers, first: number): void {
  const { values, forms } = table;
  const height = values.length / width;
  for (let column = 0; column < width; column++) {
    for (let row = 0, from = column, to = column * height + first; row < rows; row++, from += width, to++) {
      values[to] = block.values[from];
      forms[to] = block.forms[from];
    }
  }
}

/** Gathers rows at nine bytes a cell. Only words are kept as strings, each spelling once. */
export class CellStore {
  readonly lines: number[] = [];
  private readonly blocks: Numbers[] = [];
  private readonly rowsPerBlock: number;
  private readonly masks: Uint8Array;
  private readonly dictionaries = new Map<number, Map<string, number>>();

  constructor(private readonly width: number) {
    this.rowsPerBlock = Math.max(16, Math.floor(cellsPerBlock / width));
    this.masks = new Uint8Array(width);
  }

  add(row: Row): void {
    const { width, masks, rowsPerBlock } = this;
    const place = this.lines.length % rowsPerBlock;
    this.lines.push(row.line);
    checkLimit("rows", this.lines.length);
    checkLimit("cells", this.lines.length * width);
    if (place === 0) {
      const cells = rowsPerBlock * width;
      this.blocks.push({ values: new Float64Array(cells), forms: new Uint8Array(cells) });
    }
    const block = this.blocks[this.blocks.length - 1];
    const { values, forms } = block;
    const { values: rowValues, forms: rowForms } = row;
    for (let column = 0, slot = place * width; column < width; column++, slot++) {
      let form = rowForms[column];
      if (form === Form.word) form = this.addCell(row, column, block, slot);
      else values[slot] = rowValues[column];
      forms[slot] = form;
      masks[column] |= form;
    }
  }

  /** A cell that is empty, quoted, padded or no plain number. */
  private addCell(row: Row, column: number, block: Numbers, slot: number): number {
    if (!row.isCut) return this.addWord(row.cell(column).trim(), column, block, slot);
    const { text, units, bounds } = row;
    const start = bounds[2 * column];
    let end = bounds[2 * column + 1];
    while (end > start && units[end - 1] === 32) end--;
    const form = readPlainNumber(text, units, start, end, block, slot);
    return form === Form.word ? this.addWord(row.cell(column).trim(), column, block, slot) : form;
  }

  private addWord(word: string, column: number, block: Numbers, slot: number): number {
    if (word === "") return Form.empty;
    const { values } = block;
    let dictionary = this.dictionaries.get(column);
    let index = dictionary?.get(word);
    if (index === undefined) {
      const plainForm = readPlainNumber(word, codeUnits(word), 0, word.length, block, slot);
      if (plainForm !== Form.word) return plainForm;
      const number = readNumber(word);
      if (number && !number.unit && !number.bound && !code.test(word)) {
        values[slot] = number.value;
        return number.form;
      }
      if (!dictionary) this.dictionaries.set(column, (dictionary = new Map<string, number>()));
      index = dictionary.size;
      // A slice would keep its whole chunk of the file alive; this makes a copy.
      dictionary.set(` ${word}`.slice(1), index);
    }
    values[slot] = index;
    return Form.word;
  }

  /** Turns the rows into columns, which are views of `values`. */
  finish(): { values: Float64Array; forms: Uint8Array; columns: RawColumn[] } {
    const { width, rowsPerBlock } = this;
    const rows = this.lines.length;
    const values = new Float64Array(rows * width);
    const forms = new Uint8Array(rows * width);
    this.blocks.splice(0).forEach((block, index) => {
      const first = index * rowsPerBlock;
      transpose(block, Math.min(rowsPerBlock, rows - first), width, { values, forms }, first);
    });
    const columns = Array.from(this.masks, (mask, column) => ({
      values: values.subarray(column * rows, (column + 1) * rows),
      forms: forms.subarray(column * rows, (column + 1) * rows),
      mask,
      spellings: [...(this.dictionaries.get(column)?.keys() ?? [])],
    }));
    return { values, forms, columns };
  }
}
