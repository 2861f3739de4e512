import type { Resampled } from "../core/types";
import { syntheticColumn } from "../dataset/synthetic-rows";
import type { PreparedDataset } from "../dataset/types";
import { dateOfDay } from "../read/dates";
import { columnValues, type Table } from "../read/table";
import { csvLine } from "../text/csv";
import { uniqueName } from "../text/unique-name";

/** A column of the file to write. `at` counts its rows. */
interface Written {
  name: string;
  cell: (at: number) => string | number;
}

const cellsPerChunk = 100_000;
/** Enough for any measurement, and few enough to hide the rounding of a sum. */
const syntheticDigits = 12;

const dateText = (day: number): string =>
  dateOfDay(day)
    .toISOString()
    .replace(/(T00:00:00)?\.000Z$/, "");

/** Numbers and dates are written plainly, whatever the file's own spelling, so that real and synthetic ones agree. */
function cellWriter(
  table: Table,
  column: number,
  isNumber: boolean,
): (row: number, value?: number) => string | number {
  const { type, words } = table.columns[column];
  const values = columnValues(table, column);
  return (row, value = values[row]) => {
    const word = words?.spellings[words.codes[row]];
    if (Number.isNaN(value) || (word !== undefined && !isNumber && type !== "date")) return word ?? "";
    return type === "date" ? dateText(value) : value;
  };
}

function tableColumns(
  table: Table,
  data: PreparedDataset,
  { rows, realRows, cells }: Resampled,
  mapped: boolean,
): Written[] {
  const features = new Map(data.schema.map((feature, index) => [feature.name, { ...feature, index }]));
  return data.description.columns.flatMap(({ name, role }, column): Written[] => {
    const feature = features.get(name);
    // Images take the features' place, and old marks that of new ones.
    if (mapped ? feature || role === "ignored" : role === "ignored" && name === syntheticColumn) return [];
    const isNumber = feature?.type === "number" || feature?.type === "date";
    const write = cellWriter(table, column, isNumber);
    const wholeDays = feature?.type === "date" && columnValues(table, column).every((day) => !(day % 1));
    const cell = (at: number): string | number => {
      const row = data.sourceRows[rows[at]];
      if (at < realRows) return write(row);
      // A made-up row has no identifier or note of its own.
      if (role === "ignored") return "";
      if (!isNumber) return write(row);
      const value = cells.values[feature.index * cells.rows + at - realRows];
      return write(row, wholeDays ? Math.round(value) : Number(value.toPrecision(syntheticDigits)));
    };
    return [{ name, cell }];
  });
}

function imageColumns({ cells }: Resampled): Written[] {
  return Array.from(cells.levels, (_, axis) => ({
    name: `phi${axis + 1}`,
    cell: (at) => Number(cells.values[axis * cells.rows + at].toPrecision(syntheticDigits)),
  }));
}

/** The resampled table as CSV, in pieces. With `mapped`, the rows' images stand in place of their features. */
export function resampledCsv(
  table: Table,
  data: PreparedDataset,
  sample: Resampled,
  mapped: boolean,
): string[] {
  const images = mapped ? imageColumns(sample) : [];
  const marks: Written = { name: syntheticColumn, cell: (at) => Number(at >= sample.realRows) };
  const added = new Set([...images, marks].map(({ name }) => name));
  const own = tableColumns(table, data, sample, mapped);
  const names = own.map(({ name }) => name);
  const renamed = own.map(({ name, cell }) => ({
    name: added.has(name) ? uniqueName(`input_${name}`, names) : name,
    cell,
  }));
  const columns = [...images, ...renamed, marks];

  const chunks = [`${csvLine(columns.map(({ name }) => name))}\n`];
  const step = Math.ceil(cellsPerChunk / columns.length);
  for (let first = 0; first < sample.rows.length; first += step) {
    const length = Math.min(step, sample.rows.length - first);
    chunks.push(
      Array.from({ length }, (_, at) => `${csvLine(columns.map(({ cell }) => cell(first + at)))}\n`).join(""),
    );
  }
  return chunks;
}
