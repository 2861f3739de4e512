import type { CellObject, Range, WorkSheet } from "@e965/xlsx";
import type { Cell } from "./row";

const millisecondsPerDay = 86_400_000;

export interface Calendar {
  /** The serial number of 1 January 1970. */
  epoch: number;
  isDateFormat: (format: string) => boolean;
}

type Grid = (CellObject | undefined)[] | undefined;

function isFilled(cell: CellObject | undefined): cell is CellObject {
  return cell?.v !== undefined && cell.v !== "";
}

/** The cells of a worksheet as a reader sees them. */
export class Sheet {
  /** From A1 to the farthest value. Cells that have only a style do not count. */
  readonly rows: number = 0;
  readonly columns: number = 0;
  readonly filledCells: number = 0;
  private readonly grid: Grid[];
  private readonly dateFormats = new Map<string, boolean>();

  constructor(
    readonly name: string,
    private readonly source: WorkSheet,
    private readonly calendar: Calendar,
  ) {
    this.grid = (source["!data"] as Grid[] | undefined) ?? [];
    for (const [row, cells] of this.grid.entries()) {
      const last = cells?.findLastIndex(isFilled) ?? -1;
      if (!cells || last < 0) continue;
      this.rows = row + 1;
      this.columns = Math.max(this.columns, last + 1);
      this.filledCells += cells.filter(isFilled).length;
    }
  }

  /** Gives each cell of a merged range its value. A title or a footnote, alone in its rows, stays one cell. */
  fillMerged(): void {
    for (const range of this.source["!merges"] ?? []) this.fill(range);
  }

  cells(row: number): Cell[] {
    const cells = this.grid[row] ?? [];
    const values = new Array<Cell>(this.columns);
    for (let column = 0; column < this.columns; column++) values[column] = this.valueOf(cells[column]);
    return values;
  }

  private fill({ s: start, e: end }: Range): void {
    const value = this.grid[start.r]?.[start.c];
    if (!isFilled(value)) return;
    for (let row = start.r; row <= Math.min(end.r, this.rows - 1); row++) {
      const cells = this.grid[row];
      if (!cells?.some((cell, column) => (column < start.c || column > end.c) && isFilled(cell))) continue;
      for (let column = start.c; column <= Math.min(end.c, this.columns - 1); column++) cells[column] = value;
    }
  }

  private valueOf(cell: CellObject | undefined): Cell {
    if (!isFilled(cell)) return "";
    if (cell.t === "e") return "#N/A";
    if (typeof cell.v !== "number") return String(cell.v);
    return typeof cell.z === "string" && this.isDate(cell.z) ? this.dateText(cell.v, cell.z) : cell.v;
  }

  private isDate(format: string): boolean {
    // [h]:mm is a length of time, which stays a number of days.
    const isDate =
      this.dateFormats.get(format) ?? (!/\[[hms]+]/i.test(format) && this.calendar.isDateFormat(format));
    this.dateFormats.set(format, isDate);
    return isDate;
  }

  private dateText(serial: number, format: string): string {
    const date = new Date(Math.round((serial - this.calendar.epoch) * millisecondsPerDay));
    if (Number.isNaN(date.getTime())) return "";
    const text = date.toISOString().replace(/(\.000)?Z$/, "");
    const isTimeOfDay = serial < 1 && !/[yd]/i.test(format);
    return isTimeOfDay ? text.slice(text.indexOf("T") + 1) : text.replace("T00:00:00", "");
  }
}
