import { readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { describe, toDataset } from "../../../wasm/src/dataset";
import { columnValues, parseTable } from "../../../wasm/src/read";
import { loadCore } from "../../../wasm/tools/load-core.mjs";

export const core = await loadCore();
export const input = (name) => readFileSync(new URL(`../../inputs/${name}`, import.meta.url));
export const clean = input("clean.csv").toString();

export const prepared = async (source, options = {}) =>
  toDataset(core, await parseTable(source, options), options, { forModel: true });
export const described = async (source, options = {}) =>
  describe(core, await parseTable(source, options), options);
export const codes = ({ notes }) => notes.map((note) => note.code);
export const message = ({ notes }, code) => notes.find((note) => note.code === code)?.message;
export const roles = ({ columns }) => Object.fromEntries(columns.map(({ name, role }) => [name, role]));
export const names = (table) => table.columns.map((column) => column.name);
export const valuesOf = (table, column) => [...columnValues(table, column)];

/** Values that neither rise nor repeat, so that no rule takes them for an identifier or a class. */
export const measure = (row) => Math.round(1000 * Math.sin(row + 1)) / 100 + 0.005;
export const rare = (row) => (row % 4 === 1 ? "yes" : "no");

/** A CSV from a function of the row for each column. */
export function csv(columns, rows = 40, separator = ",") {
  const line = (row) => Object.values(columns).map((cell) => cell(row));
  const lines = [Object.keys(columns), ...Array.from({ length: rows }, (_, row) => line(row))];
  return lines.map((cells) => cells.join(separator)).join("\n") + "\n";
}

/** Reads `cells` as the first column of a table. */
export async function column(cells, options = {}) {
  const text = csv({ x: (row) => `"${cells[row]}"`, class: rare }, cells.length, options.between ?? "\t");
  const table = await parseTable(text, { header: true, skipRows: 0, ...options });
  return { ...table.columns[0], values: valuesOf(table, 0) };
}

const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const relations = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

function cellXml(value, address) {
  if (value === null) return "";
  if (value instanceof Date) return `<c r="${address}" s="1"><v>${value.getTime() / 864e5 + 25569}</v></c>`;
  if (typeof value === "number") return `<c r="${address}"><v>${value}</v></c>`;
  return `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

/** An xlsx file. Each sheet is rows of cells, or the XML of its rows. */
export function workbook(sheets) {
  const rowXml = (cells, row) =>
    `<row r="${row + 1}">${cells.map((cell, at) => cellXml(cell, String.fromCharCode(65 + at) + (row + 1))).join("")}</row>`;
  const each = (write) => Object.keys(sheets).map(write).join("");
  const files = {
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${relations}"><sheets>${each((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="s${at}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="t" Type="${relations}/styles" Target="styles.xml"/>${each((_, at) => `<Relationship Id="s${at}" Type="${relations}/worksheet" Target="worksheets/${at}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${main}><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    files[`xl/worksheets/${at}.xml`] = `<worksheet ${main}><sheetData>${xml}</sheetData></worksheet>`;
  });
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, strToU8(xml)])));
}
