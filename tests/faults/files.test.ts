import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { parseTable } from "../../wasm/src/read";
import { codes, described, message, names, prepared, roles, valuesOf } from "../library/read/support";

const file = (name) => readFileSync(new URL(`files/${name}`, import.meta.url));
const counts = ({ classes }) => Object.fromEntries(classes.map(({ label, count }) => [label, count]));
const day = (text) => Date.parse(`${text}Z`) / 864e5;

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["chartsheet.xlsx", 90],
  ["hidden-sheet.xlsx", 70],
  ["pandas-merged-class.xlsx", 90],
  ["styled-last-row.xlsx", 90],
  ["no-cell-refs.xlsx", 90],
  ["side-note.xlsx", 400],
  ["arff-comment.arff", 90],
  ["arff-weights-space.arff", 90],
  ["arff-date.arff", 90],
  ["r-table-comma.csv", 90],
  ["r-table-escape.txt", 90],
  ["sas.csv", 90],
  ["footer.csv", 240],
])("%s gives %i rows, of which some relapse", async (name, rows) => {
  const { description } = await prepared(file(name));
  expect(description).toMatchObject({ rows, target: expect.stringMatching(/^relapse$/i) });
  expect(description.classes.map(({ label }) => label.toLowerCase())).toEqual(["no", "yes"]);
});

test("a hidden sheet is read only by name", async () => {
  expect((await parseTable(file("hidden-sheet.xlsx"))).dialect.sheet).toBe("Cleaned");
  expect((await parseTable(file("hidden-sheet.xlsx"), { sheet: "Old raw" })).rows).toBe(90);
});

test("merged cells are filled", async () => {
  expect(counts(await described(file("pandas-merged-class.xlsx")))).toEqual({ no: 72, yes: 18 });
});

test.each(["UTC", "Pacific/Auckland", "America/Los_Angeles"])("a workbook's dates in %s", async (zone) => {
  vi.stubEnv("TZ", zone);
  const seen = async (name) => valuesOf(await parseTable(file(name)), 4);
  const dates = await seen("dates.xlsx");
  expect(dates[0]).toBe(day("2024-01-15T12:00"));
  expect(await seen("dates-1904-true.xlsx")).toEqual(dates);
  expect(await seen("iso-dates.xlsx")).toEqual(dates);
});

test("a side note is named", async () => {
  expect(message(await parseTable(file("side-note.xlsx")), "side-note-skipped")).toContain("line 350");
});

test("ARFF's comments and weights make no class, and the verdict names the weights", async () => {
  expect(counts(await described(file("arff-comment.arff")))).toEqual({ no: 72, yes: 18 });
  const weighted = await described(file("arff-weights-space.arff"));
  expect(counts(weighted)).toEqual({ no: 72, yes: 18 });
  expect(weighted.notes).toContainEqual(expect.objectContaining({ code: "weights-ignored", rank: "caveat" }));
});

test("declared levels stand as written", async () => {
  expect(counts(await described(file("arff-null-class.arff")))).toEqual({ null: 30, walk: 30, run: 30 });
});

test("ARFF's dates are read by their format", async () => {
  expect(valuesOf(await parseTable(file("arff-date.arff")), 0)[1]).toBe(day("2024-02-02T00:00"));
});

test("R's row names and escaped quotes", async () => {
  const numbered = await described(file("r-table-comma.csv"));
  expect(Object.values(roles(numbered))).toEqual(["ignored", "number", "number", "category", "target"]);
  expect((await parseTable(file("r-table-escape.txt"))).preview[0][2]).toBe('the "old" site, east');
});

test("SAS's time stamps are times", async () => {
  expect(roles(await described(file("sas.csv"))).stamp).toBe("number");
  expect(valuesOf(await parseTable(file("sas.csv")), 3)[0]).toBe(day("2024-01-01T09:00"));
});

test("French in Windows-1252 is readable, and the guess is stated", async () => {
  const description = await described(file("french-windows-1252.csv"));
  expect(names(description)[0]).toBe("âge");
  expect(description.positive).toBe("récidive");
  expect(message(description, "encoding-guessed")).toMatch(/windows-1252.*"âge"/);
  const told = await parseTable(file("french-windows-1252.csv"), { encoding: "windows-1252" });
  expect(codes(told)).toEqual([]);
});

test("Y is Yes, and Unknown is left out and counted", async () => {
  const description = await described(file("yes-y-unknown.csv"));
  expect(counts(description)).toEqual({ No: 197, Yes: 35 });
  expect(message(description, "unlabelled-rows")).toContain("8 unlabelled rows");
});

test("yes or blank is asked about, and one option settles it", async () => {
  const { problem } = await described(file("yes-or-blank.csv"));
  expect(problem).toMatchObject({ code: "blank-class", details: { suggestion: "no" } });
  expect(problem.message).toMatch(/"Relapse".*blank in 205 rows.*blank-class/);
  const { description, targetColumn } = await prepared(file("yes-or-blank.csv"), { blankClass: "no" });
  expect(counts(description)).toEqual({ no: 205, Yes: 35 });
  expect(targetColumn.values).toContainEqual({ label: "", class: 0 });
});

test("None in a count is 0", async () => {
  const table = await parseTable(file("none-in-a-count.csv"));
  expect(valuesOf(table, 9).slice(7, 10)).toEqual([1, 0, 3]);
  expect(message(await described(file("none-in-a-count.csv")), "none-is-zero")).toContain('"Nodes"');
});
