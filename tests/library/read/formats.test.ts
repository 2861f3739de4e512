import { gzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { limits, parseTable } from "../../../wasm/src/read";
import { clean, codes, described, names, prepared, roles, valuesOf, workbook } from "./support";

const cleanRows = clean
  .trim()
  .split("\n")
  .map((line) =>
    line.match(/"[^"]*"|[^,]+/g).map((cell) => (/^\d/.test(cell) ? Number(cell) : cell.replaceAll('"', ""))),
  );

test("a workbook gives its largest sheet, or the one asked for", async () => {
  const file = workbook({
    About: [
      ["key", "meaning"],
      [1, "first"],
    ],
    Data: [["Study"], [], ...cleanRows],
  });
  const { dataset, description } = await prepared(file);
  expect(dataset).toEqual((await prepared(clean)).dataset);
  expect(codes(description)).toContain("sheet-chosen");
  for (const sheet of ["about", 1]) {
    expect(await parseTable(file, { sheet })).toMatchObject({ rows: 1, sheets: ["About", "Data"] });
  }
  await expect(parseTable(file, { sheet: "Sheet9" })).rejects.toThrow('"About" and "Data"');
});

test("a workbook's dates and numbers are taken as they are, whatever its text says", async () => {
  const table = await parseTable(
    workbook({
      S: [
        ["when", "x", "typed"],
        [new Date("2024-02-01"), 1.368, "0,5"],
        [null, 950, "1,5"],
      ],
    }),
  );
  expect([0, 1, 2].map((column) => valuesOf(table, column))).toEqual([
    [19754, NaN],
    [1.368, 950],
    [0.5, 1.5],
  ]);
});

test("KEEL's header names the class and the inputs", async () => {
  const description = await described(`@relation r
@attribute Out{1,2}
@attribute A real[0.0, 9.0]
@attribute B {1, 2,
  3}
@attribute C integer [0, 9]
@inputs A, B
@outputs Out
@data
1, 0.5, 1, 4
2, <null>, 3, 7
1, 2.5, 1, 4
`);
  expect(roles(description)).toEqual({ Out: "target", A: "number", B: "category", C: "ignored" });
  expect(description.columns[1].missing).toBe(1);
});

test("ARFF has quoted names, comments and sparse rows", async () => {
  const table = await parseTable(`% it's a comment
@RELATION 'a b'
@ATTRIBUTE 'first one' NUMERIC
@ATTRIBUTE b NUMERIC
@ATTRIBUTE c {'no, never',yes}
@DATA
{1 2.5, 2 yes}
% don't read this
{0 ?}
1.368,2,'no, never'
`);
  expect(names(table)).toEqual(["first one", "b", "c"]);
  expect(table.preview).toEqual([
    ["0", "2.5", "yes"],
    ["?", "0", "no, never"],
    ["1.368", "2", "no, never"],
  ]);
});

function understated(archive) {
  const view = new DataView(archive.buffer);
  view.setUint32(22, 1000, true);
  return archive;
}
const bomb = zipSync({ "xl/workbook.xml": new Uint8Array(22e6) }, { level: 1 });

test.each([
  ["nothing", "", "empty-file", /empty/],
  ["blank lines", "\ufeff \n,,\n", "empty-file", /empty/],
  ["a header alone", "a,b,class\n", "no-rows", /no rows/],
  ["a PNG", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 13, 10), "not-a-table", /picture/],
  ["a JPEG", Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), "not-a-table", /picture/],
  ["an xls", Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), "not-a-table", /xlsx/],
  ["half a gzip", gzipSync(Buffer.from(clean)).slice(0, -200), "bad-archive", /cut short/],
  ["a gzip of a zip", gzipSync(zipSync({ "a.csv": Buffer.from(clean) })), "not-a-table", /Unpack/],
  [
    "a zip of two tables",
    zipSync({ "a.csv": Buffer.from(clean), "b.csv": Buffer.from(clean) }),
    "not-a-table",
    /"a.csv" and "b.csv".*Unpack/,
  ],
  ["a document", zipSync({ "word/document.xml": Buffer.from("<p/>") }), "not-a-table", /document/],
  ["a web page", "<!DOCTYPE html><p>Sign in, please", "not-a-table", /web page/],
  ["JSON", '[{"a":1,"b":2}]', "not-a-table", /JSON/],
  ["control characters", Uint8Array.from({ length: 500 }, (_, at) => at % 40), "not-a-table", /not text/],
  [
    "Latin-1 after a megabyte",
    Buffer.from(`${"1,a\n".repeat(3e5)}2,é\n`, "latin1"),
    "bad-encoding",
    /encoding/,
  ],
  ["half a workbook", workbook({ Data: cleanRows }).slice(0, -900), "bad-workbook", /damaged/],
  ["an empty sheet", workbook({ Data: [] }), "empty-file", /"Data" is empty/],
  ["a zip bomb", bomb, "too-large", /zip bomb/],
  ["a zip bomb that hides its size", understated(bomb.slice()), "too-large", /zip bomb/],
  [
    "a cell in the far corner",
    workbook({ S: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
    "too-large",
    /cells/,
  ],
  ["too many columns", "1,".repeat(limits.columns + 1), "too-large", /100,000 columns/],
  [
    "an endless row",
    `a,b\n${"1,2\n".repeat(9)}${"x".repeat(limits.rowLength + 2e6)}`,
    "too-large",
    /characters long/,
  ],
  ["an ARFF with no data", "@relation r\n@attribute a real\n1\n", "bad-arff", /line 3/],
  ["a sparse entry out of range", "@relation r\n@attribute a real\n@data\n{4 1}\n", "bad-arff", /line 4/],
])("%s is refused", async (_, source, code, cause) => {
  await expect(parseTable(source)).rejects.toMatchObject({ code, message: expect.stringMatching(cause) });
});

test("a file past the limit is refused unread", async () => {
  const huge = Object.defineProperty(new Blob([]), "size", { value: limits.bytes + 1 });
  await expect(parseTable(huge)).rejects.toThrow("over 500 MB");
});

test("20,000 columns load", async () => {
  const line = (cell, last) => [...Array.from({ length: 20_000 }, (_, at) => cell(at)), last].join();
  const rows = Array.from({ length: 12 }, (_, row) => line((at) => at + row / 16, row % 3 ? "a" : "b"));
  const { dataset, schema } = await prepared([line((at) => `g${at}`, "class"), ...rows].join("\n"));
  expect(schema).toHaveLength(20_000);
  expect(dataset.features.values[12 * schema.findIndex(({ name }) => name === "g19999") + 8]).toBe(19999.5);
});
