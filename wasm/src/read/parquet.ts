import { loadLibrary } from "#libraries";
import type { DecodedArray, FileMetaData, RowGroup, SchemaElement } from "hyparquet";
import { KernelSmoteError } from "../errors";
import { listed, plural } from "../text/wording";
import type { Heading } from "./columns";
import { declaredLayout, uniqueNames } from "./layout";
import { checkLimit } from "./limits";
import type { Opened } from "./opened";
import { Cursor, packed } from "./parquet-cells";
import { Row } from "./row";
import type { Bytes } from "./source";

/** Rows are handed over in pieces of about this many cells. */
const pieceCells = 1 << 17;
const mostColumnsAtOnce = 128;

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

function handOver(cursors: Cursor[], row: Row, after: number, last: number, onRow: (row: Row) => void): void {
  for (let line = after + 1; line <= last; line++) {
    row.begin(cursors.length, line);
    for (let column = 0; column < cursors.length; column++) cursors[column].putNext(row, column);
    onRow(row);
  }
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
  async function readPages(group: RowGroup): Promise<DecodedArray[][]> {
    const rows = Number(group.num_rows);
    const pages = columns.map((): DecodedArray[] => []);
    const chunks = new Map(group.columns.map((chunk) => [chunk.meta_data?.path_in_schema[0], chunk]));
    // The library is shown a few columns at a time. It holds each number as an object until its call ends, and
    // takes a time that grows with the square of the columns.
    const step = Math.min(mostColumnsAtOnce, Math.ceil(pieceCells / rows));
    for (let first = 0; first < columns.length; first += step) {
      const some = elements.slice(first, first + step);
      const schema = [{ ...metadata.schema[0], num_children: some.length }, ...some];
      const part = { ...group, columns: some.flatMap(({ name }) => chunks.get(name) ?? []) };
      await parquetRead({
        file,
        compressors,
        metadata: { ...metadata, schema, num_rows: group.num_rows, row_groups: [part] },
        onChunk: ({ columnName, columnData }) => pages[places.get(columnName) ?? 0].push(packed(columnData)),
      });
    }
    const isShort = (own: DecodedArray[]): boolean =>
      own.reduce((sum, page) => sum + page.length, 0) !== rows;
    if (pages.some(isShort)) throw new Error("its columns differ in length");
    return pages.map((own) => own.filter((page) => page.length > 0));
  }

  return {
    dialect: { format: "parquet" },
    sheets: [],
    layout,
    async *scan(onRow): AsyncGenerator<number> {
      const cursors = elements.map((element) => new Cursor(element));
      const pieceRows = Math.ceil(pieceCells / columns.length);
      const total = Number(metadata.num_rows);
      const row = new Row();
      let line = 0;
      for (const group of metadata.row_groups) {
        const end = line + Number(group.num_rows);
        const pages = end > line ? await guarded(() => readPages(group)) : [];
        pages.forEach((own, column) => cursors[column].start(own));
        while (line < end) {
          const stop = Math.min(end, line + pieceRows);
          handOver(cursors, row, line, stop, onRow);
          line = stop;
          if (line < total) yield line / total;
        }
      }
      yield 1;
    },
  };
}
