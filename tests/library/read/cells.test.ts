import { expect, test } from "vitest";
import { parseTable } from "../../../wasm/src/read";
import { codes, column, csv, described, measure, message, rare, roles, valuesOf } from "./support";

test.each([
  [
    ["1,234.5", "987", "12,000"],
    [1234.5, 987, 12000],
  ],
  [
    ["1.234,5", "987", "12.000"],
    [1234.5, 987, 12000],
  ],
  [
    ["1 234,5", "1\u00a0000", "1'234'567"],
    [1234.5, 1000, 1234567],
  ],
  [
    ["1,23,456", "2,500", "900"],
    [123456, 2500, 900],
  ],
  [
    ["1,368", "0,5"],
    [1.368, 0.5],
  ],
  [
    ["1.5", "2,5"],
    [1.5, 2.5],
  ],
  [
    ["−1.5", "(2.5)", "3.5-", "+4.", ".5"],
    [-1.5, -2.5, -3.5, 4, 0.5],
  ],
  [
    ["1e-3", "1,5E+02", "0.30000000000000004"],
    [0.001, 150, 0.30000000000000004],
  ],
  [
    ["12.3%", "7 %"],
    [0.123, 0.07],
  ],
  [
    ["12%", "15"],
    [12, 15],
  ],
  [
    ["$1,200.50", "-$3", "$-4"],
    [1200.5, -3, -4],
  ],
  [
    ["1 year", "2.5 years", "3"],
    [1, 2.5, 3],
  ],
  [
    ["007", "'12", "-0"],
    [7, 12, 0],
  ],
  [
    ["1", "NA", "", "?", "#DIV/0!", ".", "-", "2"],
    [1, NaN, NaN, NaN, NaN, NaN, NaN, 2],
  ],
])("%j are the numbers %j", async (cells, values) => {
  const read = await column(cells);
  expect(read).toMatchObject({ type: "number", values });
  expect(read.problem).toBeUndefined();
});

test.each([
  [["1a", "2b", "1", "2"]],
  [["<=50K", ">50K"]],
  [["<30", ">30", "NO"]],
  [["6 months", "2 years"]],
  [["10-19", "20-29"]],
  [["1.2.3", "1.2.4"]],
  [["+", "-"]],
])("%j are text", async (cells) => {
  expect((await column(cells)).type).toBe("text");
});

test.each([
  [["1,368", "2,804"], "\t"],
  [["950", "1.368"], ";"],
  [["1.2", "1,368"], ","],
  [["1.368", "1,368"], ";"],
])("%j is a question, which the decimal mark settles", async (cells, between) => {
  expect((await column(cells, { between })).problem).toMatchObject({ code: "ambiguous-number" });
  const doubtful = cells.findLastIndex((cell) => cell.includes("368"));
  const [own, other] = cells[doubtful].includes(",") ? [",", "."] : [".", ","];
  expect((await column(cells, { between, decimal: own })).values[doubtful]).toBe(1.368);
  expect((await column(cells, { between, decimal: other })).values[doubtful]).toBe(1368);
});

test("the last row of another column settles a doubtful mark", async () => {
  const read = async (last) => {
    const text = csv(
      { a: (row) => (row % 2 ? "1,368" : 950), b: (row) => (row < 999 ? row % 7 : last) },
      1000,
      "\t",
    );
    return valuesOf(await parseTable(text), 0)[1];
  };
  expect([await read("0,5"), await read("0.5")]).toEqual([1.368, 1368]);
});

test("a doubtful column stops a run only if it is used", async () => {
  const text = csv({ a: (row) => `${1 + (row % 9)},368`, b: (row) => (row * 7) % 33, class: rare }, 40, "\t");
  expect((await described(text)).problem.message).toMatch(/"a".*1,368 \(line 2\)/);
  expect((await described(text, { ignore: ["a"] })).problem).toBeUndefined();
});

const withCells = (odd) => csv({ x: (row) => odd(row) ?? measure(row), class: rare });

test("stray words leave a column numeric, and are named", async () => {
  const description = await described(withCells((row) => ({ 3: "pending", 9: "Inf", 11: "<0.01" })[row]));
  expect(description.columns[0]).toMatchObject({ role: "number", missing: 2 });
  expect(message(description, "stray-text")).toMatch(/2 cells.*"pending" and "Inf"; first on line 5/);
  expect(message(description, "bounds")).toContain('"<0.01"');
  expect(roles(await described(withCells((row) => (row % 3 ? "not detected" : undefined)))).x).toBe("number");
});

test("a few numbers mixed with words are categories, with a note", async () => {
  const description = await described(withCells((row) => [0, 1, 2, "3+", 1][row % 5]));
  expect(description.columns[0]).toMatchObject({ role: "category", levels: 4, missing: 0 });
  expect(codes(description)).toContain("mixed-column");
});

test("two units in a column are refused", async () => {
  const { problem } = await described(withCells((row) => `${row + 0.5} ${row === 7 ? "g" : "mg"}`));
  expect(problem).toMatchObject({ code: "mixed-units", message: expect.stringContaining('"mg" and "g"') });
});

const day = Date.UTC(2024, 1, 13) / 864e5;
test.each([
  "2024-02-13",
  "2024/2/13",
  "13.02.2024",
  "13/2/24",
  "02/13/2024",
  "13-Feb-24",
  "Tue, 13 February 2024",
  "Feb 13th, 2024",
  "2024年2月13日",
  "2024-02-13T01:00:00+01:00",
  "2/13/2024 12:00 AM",
])("%s is 13 February 2024", async (cell) => {
  const read = await column([cell, "NA"]);
  expect(read.type).toBe("date");
  expect(read.values).toEqual([day, NaN]);
});

test("the order of day and month is proven, given, or asked for", async () => {
  expect((await column(["01/02/2024", "13/02/2024"])).values).toEqual([day - 12, day]);
  expect((await column(["02/01/2024", "02/13/2024"])).values).toEqual([day - 12, day]);
  expect((await column(["02/01/2024"], { dateOrder: "mdy" })).values).toEqual([day - 12]);
  expect((await column(["01/02/2024", "03/04/2024"])).problem.message).toContain('"01/02/2024"');
  expect((await column(["01/02/2024", "13/02/2024", "02/13/2024"])).problem.code).toBe("ambiguous-date");
  expect(valuesOf(await parseTable("a,b\n01/02/2024,25/12/2024\n"), 0)).toEqual([day - 12]);
});

test("times are fractions of a day, and impossible dates are named", async () => {
  expect((await column(["06:00", "6:00 pm"])).values).toEqual([0.25, 0.75]);
  const read = await column(["2024-02-13", "2024-02-14", "2024-02-30"]);
  expect(read.values).toEqual([day, day + 1, NaN]);
  expect(read.notes[0].message).toContain("2024-02-30");
});
