import { loadLibrary } from "#libraries";
import type { WorkBook, WorkSheet } from "@e965/xlsx";
import { KernelSmoteError } from "../errors";
import { listed, quoted } from "../text/wording";
import { emptyFile } from "./file-kind";
import { findLayout } from "./layout";
import { checkLimit } from "./limits";
import type { Opened } from "./opened";
import type { ParseOptions } from "./options";
import { Row } from "./row";
import { sampleRows, type Sample } from "./sample";
import { Sheet } from "./sheet";
import type { Parts } from "./zip";

/** The serial number of 1 January 1970, in each of Excel's calendars. */
const epochs = { 1900: 25_569, 1904: 24_107 };

/** The parts that bear on the cells' values. */
export const workbookPart = /^xl\/(?!calcChain)(worksheets\/)?[^/]+\.xml$|^xl\/_rels\//;

interface Workbook {
  sheets: Sheet[];
  visible: Sheet[];
}

export function damagedWorkbook(): KernelSmoteError {
  return new KernelSmoteError(
    "bad-workbook",
    "The workbook or archive is damaged or cut short. Fetch it again, or open it and save it as xlsx or CSV.",
  );
}

/** The library would make a cell for each address that a link covers, which may be the whole sheet. */
function withoutLinks(xml: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
  const text = new TextDecoder().decode(xml);
  const links = /<(\w+:)?hyperlink\s[^<>]*>/g;
  return links.test(text) ? new TextEncoder().encode(text.replace(links, "")) : xml;
}

/** Names the parts that hold text and styles. Some writers leave them out, and others list parts that are not needed. */
function contentTypes(paths: string[]): Uint8Array<ArrayBuffer> {
  const entries = ["sharedStrings", "styles"].flatMap((part) => {
    const path = paths.find((each) => each.toLowerCase().startsWith(`xl/${part.toLowerCase()}`));
    const type = `application/vnd.openxmlformats-officedocument.spreadsheetml.${part}+xml`;
    return path ? `<Override PartName="/${path}" ContentType="${type}"/>` : [];
  });
  const namespace = "http://schemas.openxmlformats.org/package/2006/content-types";
  return new TextEncoder().encode(`<Types xmlns="${namespace}">${entries.join("")}</Types>`);
}

/** The library sets no limits on what it unpacks, so it is given the parts that have been measured. */
async function readWorkbook(parts: Parts): Promise<Workbook> {
  const [{ zipSync }, { read, isDateFormat }] = await Promise.all([
    loadLibrary("archive"),
    loadLibrary("spreadsheet"),
  ]);
  const worksheets = [...parts].filter(([path]) => path.startsWith("xl/worksheets/"));
  for (const [path, xml] of worksheets) parts.set(path, withoutLinks(xml));
  parts.set("[Content_Types].xml", contentTypes([...parts.keys()]));
  let book: WorkBook;
  try {
    const wanted = { dense: true, cellNF: true, cellText: false, cellFormula: false, cellHTML: false };
    book = read(zipSync(Object.fromEntries(parts), { level: 0 }), wanted);
  } catch {
    throw damagedWorkbook();
  }
  // It passes over a sheet that it cannot read: rightly for a chart, whose parts it was not given.
  const sources = book.SheetNames.map((name) => book.Sheets[name] as WorkSheet | undefined);
  if (sources.filter(Boolean).length < Math.min(worksheets.length || 1, sources.length))
    throw damagedWorkbook();
  const calendar = { epoch: epochs[book.Workbook?.WBProps?.date1904 ? 1904 : 1900], isDateFormat };
  const sheets = book.SheetNames.map((name, index) => new Sheet(name, sources[index] ?? {}, calendar));
  return { sheets, visible: sheets.filter((_, index) => !book.Workbook?.Sheets?.[index]?.Hidden) };
}

/** By default the largest that can be seen, since a cover sheet or a code book often comes first. */
function chooseSheet({ sheets, visible }: Workbook, wanted: string | undefined): Sheet {
  if (wanted === undefined) {
    if (visible.length === 0) throw emptyFile();
    return visible.reduce((best, sheet) => (sheet.filledCells > best.filledCells ? sheet : best));
  }
  const named = sheets.find(({ name }) => name.trim().toLowerCase() === wanted.trim().toLowerCase());
  const chosen = named ?? sheets.find((_, index) => index + 1 === Number(wanted));
  if (chosen) return chosen;
  const names = sheets.map(({ name }) => name);
  const message = `The workbook has no sheet ${quoted(wanted)}. Its sheets are ${listed(names)}.`;
  throw new KernelSmoteError("unknown-sheet", message, { sheets: names });
}

function sampleOf(sheet: Sheet, skipRows: number): Sample {
  const sample: Sample = [];
  for (let row = skipRows; row < sheet.rows && sample.length < sampleRows; row++) {
    const cells = sheet.cells(row).map(String);
    if (cells.some((cell) => cell.trim())) sample.push({ cells, line: row + 1 });
  }
  return sample;
}

export async function openWorkbook(parts: Parts, options: ParseOptions): Promise<Opened> {
  const workbook = await readWorkbook(parts);
  const sheet = chooseSheet(workbook, options.sheet?.toString());
  checkLimit("workbookCells", sheet.rows * sheet.columns);
  sheet.fillMerged();
  const others = workbook.sheets.filter((other) => other !== sheet && other.filledCells > 0);
  const otherNames = listed(
    others.map(({ name }) => name),
    "or",
  );

  const sheets = workbook.sheets.map(({ name }) => name);
  const sample = sampleOf(sheet, options.skipRows ?? 0);
  if (sample.length === 0) {
    const remedy = others.length > 0 ? `Set the sheet to read ${otherNames}.` : "Choose another file.";
    throw new KernelSmoteError("empty-file", `The sheet ${quoted(sheet.name)} is empty. ${remedy}`, {
      sheets,
    });
  }
  const layout = findLayout(sample, options, false);
  if (options.sheet === undefined && others.length > 0) {
    const which = others.every((other) => workbook.visible.includes(other))
      ? "sheet"
      : "sheet that is not hidden";
    const message = `Read the largest ${which}, ${quoted(sheet.name)}. Set the sheet to read ${otherNames} instead.`;
    layout.notes.unshift({ code: "sheet-chosen", message });
  }
  return {
    dialect: { format: "xlsx", sheet: sheet.name },
    sheets,
    layout,
    *scan(onRow): Iterable<number> {
      const row = new Row();
      for (let line = layout.firstLine; line <= sheet.rows; line++)
        onRow(row.set(sheet.cells(line - 1), line));
      yield 1;
    },
  };
}
