import { loadLibrary } from "#libraries";
import type { DecodedArray, FileMetaData, RowGroup, SchemaElement } from "hyparquet";
import { KernelSmoteError } from "../errors";
import { listed, plural } from "../text/wording";
import type { Heading } from "./columns";
import { declaredLayout, uniqueNames } from "./layout";
import { checkLimit } from "./limits";
import { powersOfTen } from "./long-decimal";
import type { Opened } from "./opened";
import { Row, type Cell } from "./row";
import type { Bytes } from "./source";

/** Rows are handed over in pieces of about this many cells. */
const pieceCells = 1 << 17;
const ticksPerMillisecond = { MILLIS: 1, MICROS: 1e3, NANOS: 1e6 };

/** The library's own errors say nothing that a user can act on. */
async function guarded<Result>(step: () => Promise<Result>): Promise<Result> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof KernelSmoteError) throw error;
    throw new KernelSmoteError(
      "bad-parquet",
      `The Parquet file is damaged, cut short or encrypted (${(error as Error).message.slice(0, 80)}). Write it again, or export it as CSV.`,
    );
  }
}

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
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : String(value);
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

/** Refuses by what the file says of itself, before anything is unpacked. */
function checkSize(groups: RowGroup[], width: number): void {
  const sum = (sizes: bigint[]): number => Number(sizes.reduce((total, size) => total + size, 0n));
  const rows = sum(groups.map((group) => group.num_rows));
  checkLimit("rows", rows);
  checkLimit("cells", rows * width);
  checkLimit(
    "bytes",
    sum(
      groups.flatMap(({ columns }) => columns.map((chunk) => chunk.meta_data?.total_uncompressed_size ?? 0n)),
    ),
  );
}

function headingsOf(elements: SchemaElement[]): Heading[] {
  // pandas saves an index that has no name under this one.
  return uniqueNames(elements.map(({ name }) => name)).map((name) =>
    /^__index_level_\d+__$/.test(name) ? { name, declared: "unused" } : { name },
  );
}

/** `isWhole` says that all its rows will be held at once. Otherwise the limits are on each row group. */
export async function openParquet(bytes: Bytes, isWhole: boolean): Promise<Opened> {
  const { compressors, parquetMetadataAsync, parquetRead, parquetSchema } = await loadLibrary("parquet");
  const file = {
    byteLength: bytes.size,
    slice: async (start: number, end = bytes.size): Promise<ArrayBuffer> =>
      new Uint8Array(await bytes.read(start, end)).buffer,
  };
  const metadata: FileMetaData = await guarded(() => parquetMetadataAsync(file));
  const fields = parquetSchema(metadata).children;
  const elements = fields.flatMap(({ element, children }) =>
    children.length === 0 && element.repetition_type !== "REPEATED" ? element : [],
  );
  checkLimit("columns", fields.length);
  for (const groups of isWhole ? [metadata.row_groups] : metadata.row_groups.map((group) => [group]))
    checkSize(groups, elements.length);

  const layout = declaredLayout(headingsOf(elements), 1);
  const columns = elements.map(({ name }) => name);
  const places = new Map(columns.map((name, column) => [name, column]));
  const nested = fields.map(({ element }) => element.name).filter((name) => !places.has(name));
  if (nested.length > 0) {
    const message = `Left out ${plural(nested.length, "column")} of lists or records: ${listed(nested)}. Spread their values over plain columns to use them.`;
    if (elements.length === 0) throw new KernelSmoteError("bad-parquet", message);
    layout.notes.push({ code: "nested-columns", message, rank: "caveat" });
  }

  /** Each column's pages, in order. */
  async function readPages(rowStart: number, rowEnd: number): Promise<DecodedArray[][]> {
    const pages = columns.map((): DecodedArray[] => []);
    await parquetRead({
      ...{ file, metadata, compressors, rowStart, rowEnd },
      columns: nested.length > 0 ? columns : undefined,
      onChunk: ({ columnName, columnData }) => pages[places.get(columnName) ?? 0].push(columnData),
    });
    const isShort = (own: DecodedArray[]): boolean =>
      own.reduce((sum, page) => sum + page.length, 0) !== rowEnd - rowStart;
    if (pages.some(isShort)) throw new Error("its columns differ in length");
    return pages.map((own) => own.filter((page) => page.length > 0));
  }

  return {
    dialect: { format: "parquet" },
    sheets: [],
    layout,
    async *scan(onRow): AsyncGenerator<number> {
      const readers = elements.map(cellReader);
      const pieceRows = Math.ceil(pieceCells / columns.length);
      const total = Number(metadata.num_rows);
      const row = new Row();
      const cells = new Array<Cell>(columns.length).fill("");
      let line = 0;
      for (const { num_rows: rows } of metadata.row_groups) {
        const end = line + Number(rows);
        const pages = end > line ? await guarded(() => readPages(line, end)) : [];
        const used = new Int32Array(columns.length);
        while (line < end) {
          for (let column = 0; column < cells.length; column++) {
            const [page] = pages[column];
            cells[column] = readers[column](page[used[column]++]);
            if (used[column] < page.length) continue;
            pages[column].shift();
            used[column] = 0;
          }
          onRow(row.set(cells, ++line));
          if (line % pieceRows === 0 && line < total) yield line / total;
        }
      }
      yield 1;
    },
  };
}
