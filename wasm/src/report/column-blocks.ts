import type { ResultTable } from "./cells";

/** Cuts a wide table into the fewest even blocks of columns that `fits` accepts. Each repeats the rows' headings. */
export function columnBlocks(table: ResultTable, fits: (columns: number[]) => boolean): ResultTable[] {
  const columns = [...table.header.keys()].slice(1);
  const cutInto = (count: number): number[][] =>
    Array.from({ length: count }, (_, block) =>
      columns.slice(
        Math.ceil((block * columns.length) / count),
        Math.ceil(((block + 1) * columns.length) / count),
      ),
    );
  let count = 1;
  while (cutInto(count).some((block) => block.length > 1 && !fits(block))) count++;
  return cutInto(count).map((block) => {
    const pick = <T>(cells: T[]): T[] => [0, ...block].map((column) => cells[column]);
    return { ...table, header: pick(table.header), rows: table.rows.map(pick) };
  });
}
