import { expect, test } from "vitest";
import { parseTable } from "../../../wasm/src/read";
import { clean, csv, measure, names, rare, valuesOf } from "./support";

test.each([
  ["years as names", "class,2019,2020\na,1,2\nb,3,4\na,5,6", ["class", "2019", "2020"], 3],
  [
    "wavelengths as names",
    "400,410,420,kind\n5,2,3,a\n1,9,4,a\n3,1,2,b\n3,1,2,b\n8,9,1,a",
    ["400", "410", "420", "kind"],
    5,
  ],
  ["pandas' numbers as names", "0,1,2\n0.5,1.5,0\n0.7,1.1,1", ["0", "1", "2"], 2],
  ["NumPy's header", "# a b\n1 2\n3 4", ["a", "b"], 2],
  ["no numbers", "colour,edible\nred,no\nred,yes\nblue,no", ["colour", "edible"], 3],
  ["no numbers and no header", "red,no\nred,yes\nblue,no", ["column 1", "column 2"], 3],
  ["no header, and a gap in the first row", "?,2,a\n3,4,b\n5,6,a", ["column 1", "column 2", "column 3"], 3],
  [
    "no header, and the only rare row first",
    "1,2,rare\n3,4,b\n5,6,b\n7,1,b",
    ["column 1", "column 2", "column 3"],
    4,
  ],
  ["a title and no header", "My data\n1,2,a\n3,4,b\n5,6,a", ["column 1", "column 2", "column 3"], 3],
  ["a title with commas", "Ward 3, east, 2024\na;b;c\n1,5;2;x\n3,5;4;y", ["a", "b", "c"], 2],
  [
    "names that repeat or are blank",
    'a,a,,"b\nc",a\n1,2,3,4,5',
    ["a", "a (2)", "column 3", "b c", "a (3)"],
    1,
  ],
  ["a first row with no numbers", "id,x,y,c\nP1,,,a\nP2,1,2,a\nP3,3,4,b", ["id", "x", "y", "c"], 3],
  ["spaces before units", "temp C;class\n44 °C;a\n45 °C;b\n41 °C;a", ["temp C", "class"], 3],
  ["blanks and decimal commas", "x y c\n1,5 2,5 a\n3,5 4,5 b", ["x", "y", "c"], 2],
  ["spaces within cells", "stage,c\nStage 1 x,a\nStage 2 y,b", ["stage", "c"], 2],
  ["numbers within cells", "Stage 1\t5\ta\nStage 2\t6\tb", ["column 1", "column 2", "column 3"], 2],
  [
    "a decimal comma beside tabs",
    "1,5\tx\ty\ta\n2,5\tx\tz\tb",
    ["column 1", "column 2", "column 3", "column 4"],
    2,
  ],
  ["# as a name", "#,x,c\n1,5,a\n2,7,b", ["#", "x", "c"], 2],
  ["a class called average", "c,x,y\naverage,1,2\ngood,3,4\naverage,5,6", ["c", "x", "y"], 3],
  ["someone called Max", "who,x,c\nAnn,1,a\nBo,3,b\nMax,5,a", ["who", "x", "c"], 3],
  ["hostile names", "__proto__,constructor\n1,a\n2,b", ["__proto__", "constructor"], 2],
])("%s", async (_, text, expected, rows) => {
  const table = await parseTable(text);
  expect({ names: names(table), rows: table.rows }).toEqual({ names: expected, rows });
});

test("every guess is stated, and gives way to its option", async () => {
  const text = "title\n\na;b\n1,5;2\n3,5;4\n";
  expect(await parseTable(text)).toMatchObject({
    dialect: { format: "text", separator: ";", decimal: ",", header: true, skipRows: 2, encoding: "utf-8" },
    preview: [
      ["1,5", "2"],
      ["3,5", "4"],
    ],
    lines: Int32Array.of(4, 5),
  });
  const forced = await parseTable(text, { separator: ",", header: false, skipRows: 3 });
  expect(forced.preview).toEqual([
    ["1", "5;2"],
    ["3", "5;4"],
  ]);
  expect(names(await parseTable("7,3\n5,9\n", { header: true }))).toEqual(["7", "3"]);
  const cyrillic = Uint8Array.of(0xe2, 0xe5, 0xf1, 44, 99, 10, 49, 44, 97);
  expect(names(await parseTable(cyrillic, { encoding: "windows-1251" }))).toEqual(["вес", "c"]);
});

test("one accent in much English is still UTF-8", async () => {
  const text = csv({
    durée: measure,
    note: () => "the patient was in the ward and then sent to the home of the son",
  });
  expect(names(await parseTable(Buffer.from(text)))[0]).toBe("durée");
});

test("quotes hold separators, quotes and line breaks, and lines are still counted", async () => {
  const text = 'x,c\n1,"a,""b""\r\nc"\n2,5" disk\n3,"Big" Joe\n';
  expect((await parseTable(text)).preview.map((cells) => cells[1])).toEqual([
    'a,"b"\r\nc',
    '5" disk',
    '"Big" Joe',
  ]);
  await expect(parseTable(`${text}4,a,b\n`)).rejects.toThrow("line 6 has 3 cells");
});

test.each([
  ["a file cut short", clean.slice(0, clean.indexOf("P090") + 12), "line 91 has 3 cells"],
  ["a note amid the rows", clean.replace("P050", "second batch\nP050"), "line 51 has 1 cell"],
  ["a quote that swallows rows", clean.replace("P002,62,1.071,2.205,EU,", '$&"'), "opens on line 3"],
  ["a quote open in the header", `"${clean.replaceAll('"', "")}`, "opens on line 1"],
  [
    "bare decimal commas among commas",
    csv({ id: (row) => `P${row}`, x: (row) => `${row},5`, class: rare }),
    "line 2 has 4 cells",
  ],
])("%s is refused by its line", async (_, text, cause) => {
  await expect(parseTable(text)).rejects.toThrow(cause);
});

test("rows, quotes, CRLF and characters survive the edges of chunks", async () => {
  const row = (index) => `${index}.5,"é\r\n€""",${rare(index)}\r\n`;
  const rowBytes = Buffer.byteLength(row(1));
  for (let shift = 1; shift <= rowBytes; shift++) {
    const opening = `x,t,c\r\n${row(0).repeat(5)}0,`;
    const filler = "a".repeat(2 ** 20 - shift - Buffer.byteLength(opening) - 5);
    const table = await parseTable(Buffer.from(`${opening}${filler},no\r\n${row(1)}${row(2)}`));
    expect(valuesOf(table, 0).slice(-2)).toEqual([1.5, 2.5]);
    expect(table.columns[1].words.spellings.filter((word) => word !== filler)).toEqual(['é\r\n€"']);
    expect([...table.lines.slice(-2)]).toEqual([13, 15]);
  }
});
