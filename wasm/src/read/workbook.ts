import readWorkbook, { type Sheet } from "read-excel-file/universal";
import { KernelSmoteError } from "../errors";
import { emptyFile } from "./file-kind";
import { findLayout } from "./layout";
import type { Opened } from "./opened";
import type { ReadOptions } from "./options";
import { Row } from "./row";
import { sampleRows, type Sample } from "./sample";
import type { Bytes } from "./source";
import { listed, quoted } from "../text/wording";
import { checkedArchive } from "./workbook-archive";

async function readSheets(bytes: Bytes): Promise<Sheet[]> {
  try {
    return await readWorkbook((await checkedArchive(bytes)).slice().buffer);
  } catch (error) {
    if (error instanceof KernelSmoteError) throw error;
    throw new KernelSmoteError(
      "bad-workbook",
      "The workbook is damaged or cut short. Open it in a spreadsheet and save it again, as xlsx or CSV.",
    );
  }
}

function cellText(value: Sheet["data"][number][number]): string {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? "" : value.toISOString().replace(/(T00:00:00)?(\.000)?Z$/, "");
  return value === null ? "" : String(value);
}

/** By default the largest, since a cover sheet or a code book often comes first. */
function chooseSheet(sheets: Sheet[], wanted: string | undefined): Sheet {
  const size = ({ data }: Sheet): number => data.length * (data[0]?.length ?? 0);
  if (wanted === undefined) return sheets.reduce((best, sheet) => (size(sheet) > size(best) ? sheet : best));
  const named = sheets.find(({ sheet }) => sheet.trim().toLowerCase() === wanted.trim().toLowerCase());
  const chosen = named ?? sheets.find((_, index) => index + 1 === Number(wanted));
  if (chosen) return chosen;
  const names = sheets.map(({ sheet }) => sheet);
  const message = `The workbook has no sheet ${quoted(wanted)}. Its sheets are ${listed(names)}.`;
  throw new KernelSmoteError("unknown-sheet", message, { sheets: names });
}

export async function openWorkbook(bytes: Bytes, options: ReadOptions): Promise<Opened> {
  const sheets = await readSheets(bytes);
  if (sheets.length === 0) throw emptyFile();
  const { sheet, data } = chooseSheet(sheets, options.sheet?.toString());

  const sample: Sample = [];
  for (let index = options.skipRows ?? 0; index < data.length && sample.length < sampleRows; index++) {
    const cells = data[index].map(cellText);
    if (cells.some(Boolean)) sample.push({ cells, line: index + 1 });
  }
  if (sample.length === 0) {
    throw new KernelSmoteError(
      "empty-file",
      `The sheet ${quoted(sheet)} is empty. Choose another sheet or file.`,
    );
  }
  const layout = findLayout(sample, options, false);
  const others = sheets.filter((other) => other.sheet !== sheet && other.data.length > 0);
  if (options.sheet === undefined && others.length > 0) {
    const message = `Read the largest sheet, ${quoted(sheet)}. Set the sheet to read ${listed(others.map((other) => other.sheet))} instead.`;
    layout.notes.unshift({ code: "sheet-chosen", message });
  }
  return {
    dialect: { format: "xlsx", sheet },
    sheets: sheets.map((each) => each.sheet),
    layout,
    *scan(onRow): Iterable<number> {
      for (let line = layout.firstLine; line <= data.length; line++) {
        onRow(Row.of(data[line - 1].map(cellText), line));
      }
      yield 1;
    },
  };
}
