import type { DecodedArray, SchemaElement } from "hyparquet";
import { powersOfTen } from "./long-decimal";
import type { Cell, Row } from "./row";

const ticksPerMillisecond = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

/** The shortest decimal that gives a 32-bit float, as a CSV would hold it: 0.1 and not 0.10000000149. */
function shortestDecimal(float: number): number {
  const magnitude = Math.floor(Math.log10(Math.abs(float)));
  for (let digits = 6; digits <= 9; digits++) {
    const scale = powersOfTen.at(Math.max(0, digits - 1 - magnitude));
    const decimal = scale ? Math.round(float * scale) / scale : float;
    if (Math.fround(decimal) === float) return decimal;
  }
  return float;
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return Number.isNaN(value) ? "" : value;
  if (typeof value === "string") return value;
  if (typeof value === "bigint") return String(value);
  if (value instanceof Date)
    return value.getTime() || value.getTime() === 0
      ? value.toISOString().replace(/(T00:00:00)?(\.000)?Z$/, "")
      : "";
  if (value instanceof Uint8Array) return value.join(" ");
  return value === null || value === undefined ? "" : JSON.stringify(value);
}

function cellReader({
  type,
  converted_type: converted,
  logical_type: logical,
}: SchemaElement): (value: unknown) => Cell {
  if (type === "FLOAT")
    return (value) => cellOf(typeof value === "number" && value ? shortestDecimal(value) : value);
  const unit = logical?.type === "TIME" ? logical.unit : /^TIME_(\w+)/.exec(converted ?? "")?.[1];
  if (!unit) return cellOf;
  const ticks = ticksPerMillisecond[unit as keyof typeof ticksPerMillisecond];
  return (value) => (cellOf(value) === "" ? "" : new Date(Number(value) / ticks).toISOString().slice(11, -1));
}

/** A page of numbers and nulls at eight bytes a cell. Any other page stays as it is. */
export function packed(page: DecodedArray): DecodedArray {
  if (page instanceof Float64Array) return page;
  const numbers = new Float64Array(page.length);
  for (let at = 0; at < page.length; at++) {
    const value: unknown = page[at] ?? NaN;
    const number = typeof value === "bigint" && Number.isSafeInteger(Number(value)) ? Number(value) : value;
    if (typeof number !== "number") return page;
    numbers[at] = number;
  }
  return numbers;
}

/** Goes down one column's pages, letting each go when it has been read. */
export class Cursor {
  private readonly read: (value: unknown) => Cell;
  private pages: DecodedArray[] = [];
  private at = 0;

  constructor(element: SchemaElement) {
    this.read = cellReader(element);
  }

  start(pages: DecodedArray[]): void {
    this.pages = pages;
  }

  putNext(row: Row, column: number): void {
    const page = this.pages[0];
    const at = this.at++;
    if (page instanceof Float64Array && this.read === cellOf && !Number.isNaN(page[at]))
      row.put(column, page[at]);
    else row.put(column, this.read(page[at]));
    if (this.at < page.length) return;
    this.pages.shift();
    this.at = 0;
  }
}
