import { readDate } from "./dates";
import { isMissingNumber } from "./missing";
import { readNumber } from "./numbers";
import { isComment, type Row } from "./row";
import { usualLength, type Sample } from "./sample";

/** Enough columns to judge a row by. Wide tables keep their names and classes at the edges. */
const edgeColumns = 30;
const judgedRows = 40;
const commonName = /^(class|label|target|outcome|y|id|name|sample|group|type|dataset)$/i;

function isValue(cell: string): boolean {
  return readNumber(cell) !== undefined || readDate(cell) !== undefined;
}

/** P001 and P240 have one shape. */
function shapeOf(cell: string): string {
  return cell.toLowerCase().replace(/\d+/g, "0");
}

/** What the rows of data look like, which is how a header, a title or a row of units is told from them. */
export class Profile {
  readonly length: number;
  private readonly columns: number[];
  private readonly numeric: number[];
  private readonly shapes = new Map<number, string[]>();

  constructor(private readonly sample: Sample) {
    const length = (this.length = usualLength(sample));
    const usual = sample.filter(({ cells }) => cells.length === length);
    const body = usual.slice(Math.floor(usual.length / 2)).slice(-judgedRows);
    const edges = Array.from({ length }, (_, column) => column).filter(
      (column) => column < edgeColumns || column >= length - edgeColumns,
    );
    this.columns = edges.filter((column) => body.some(({ cells }) => cellAt(cells, column) !== ""));
    this.numeric = this.columns.filter((column) => {
      const present = body.map(({ cells }) => cellAt(cells, column)).filter((cell) => !isMissingNumber(cell));
      return present.filter(isValue).length > present.length / 2;
    });
  }

  /** How many different things a row says. Indexes and row names have no name, so the first cell is free. */
  breadth(cells: string[]): number {
    const names = this.columns.map((column) => cellAt(cells, column) || (column === 0 ? "index" : ""));
    return new Set(names.filter(Boolean)).size;
  }

  isTitle(cells: string[]): boolean {
    const filled = cells.filter((cell) => cell.trim() !== "");
    if (cells.length < this.length && filled.length === 1) return true;
    const fits = cells.length === this.length || (cells[0] === "#" && cells.length === this.length + 1);
    if (isComment(cells[0]) && !fits) return true;
    return filled.length <= this.columns.length / 2 && !filled.some(isValue);
  }

  /** Whether it has words where the data has numbers. */
  namesNumbers(cells: string[]): boolean {
    const words = this.wordsOverNumbers(cells);
    return words > 0 && words >= this.numeric.length / 2 && !this.isTitle(cells);
  }

  /** Whether a row below the header holds units or descriptions rather than data. */
  isAnnotation(index: number, mustBeSure = false): boolean {
    const { cells } = this.sample[index];
    if (cells.some(Boolean) && cells.every((cell) => /^\s*([-=+:_ ]{3,})?$/.test(cell))) return true;
    const over = this.numeric.map((column) => cellAt(cells, column));
    if (over.some(isValue) || over.every((cell) => cell === "")) return false;
    if (over.length > 1 && this.wordsOverNumbers(cells) === over.length) return true;
    if (mustBeSure) return false;
    const isDashesOrWords = over.every((cell) => !isMissingNumber(cell) || /^[-–—]*$/.test(cell));
    return isDashesOrWords && this.recurring(index, this.textColumns()).length === 0;
  }

  /** For a first row that has no words over numbers: years, wavelengths, or a table with no numbers at all. */
  isOddHeader(index: number): boolean {
    const { cells } = this.sample[index];
    const text = this.textColumns();
    const recurring = this.recurring(index, text);
    if (this.numeric.length === 0) return recurring.length < text.length / 2;
    if (recurring.length > 0 || this.breadth(cells) < this.columns.length) return false;
    if (cells.some((cell) => commonName.test(cell.trim()) && cell.trim() !== "Y")) return true;

    const isNovel = text.some((column) => cellAt(cells, column) !== "" && this.isCategory(column));
    if (isNovel && this.wordsOverNumbers(cells) > 0) return true;
    const isRising = (row: string[]): boolean => {
      const numbers = this.numeric.flatMap((column) => readNumber(cellAt(row, column))?.value ?? []);
      const steps = numbers.slice(1).map((number, at) => Math.sign(number - numbers[at]));
      return steps.length >= 2 && steps.every((step) => step !== 0 && step === steps[0]);
    };
    if (isNovel && isRising(cells) && !this.sample.slice(index + 1).some((row) => isRising(row.cells)))
      return true;
    // pandas numbers its columns from 0, after a blank for its index.
    const counted = cells[0] === "" ? cells.slice(1) : cells;
    return counted.length > 2 && counted.every((cell, at) => cell === String(at));
  }

  /** A quick test, of the first column of numbers alone. */
  hasWordForNumber(row: Row): boolean {
    const column = this.numeric.at(0);
    if (column === undefined || row.isNumber(column)) return false;
    const cell = row.cell(column).trim();
    return !/\d/.test(cell) && !isMissingNumber(cell);
  }

  /** Whether a cell that is not blank is like those of its column, or like the start of one. */
  fits(cell: string, column: number): boolean {
    const text = cell.trim();
    if (column >= this.length) return false;
    if (isMissingNumber(text)) return true;
    if (this.numeric.includes(column)) return isValue(text);
    const shapes = this.shapes.get(column) ?? this.usualShapes(column);
    this.shapes.set(column, shapes);
    return shapes.length === 0 || shapes.some((shape) => shape.startsWith(shapeOf(text)));
  }

  /** None if the column's cells have too little in common, as names have, or if it is not among those judged. */
  private usualShapes(column: number): string[] {
    if (!this.columns.includes(column)) return [];
    const all = this.sample.map(({ cells }) => shapeOf(cellAt(cells, column))).filter(Boolean);
    const recurring = all.filter((shape) => all.indexOf(shape) !== all.lastIndexOf(shape));
    return recurring.length >= 0.8 * all.length ? [...new Set(recurring)] : [];
  }

  private textColumns(): number[] {
    return this.columns.filter((column) => !this.numeric.includes(column));
  }

  private wordsOverNumbers(cells: string[]): number {
    const over = this.numeric.map((column) => cellAt(cells, column));
    return over.filter((cell) => !isMissingNumber(cell) && !isValue(cell)).length;
  }

  private isCategory(column: number): boolean {
    return new Set(this.sample.map(({ cells }) => cellAt(cells, column))).size <= this.sample.length / 2;
  }

  /** The columns in which this row's cell comes again in a later row. */
  private recurring(index: number, columns: number[]): number[] {
    const later = this.sample.slice(index + 1);
    return columns.filter((column) => {
      const cell = cellAt(this.sample[index].cells, column);
      return cell !== "" && later.some(({ cells }) => cellAt(cells, column) === cell);
    });
  }
}

function cellAt(cells: string[], column: number): string {
  return (cells[column] ?? "").trim();
}
