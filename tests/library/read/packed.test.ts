// Parquet, gzip, zip and LIBSVM files.
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, onTestFinished, test } from "vitest";
import { limits, parseTable, readRecords } from "../../../wasm/src/read";
import { tableName } from "../../../wasm/src/read/origin";
import { clean, codes, described, input, names, prepared, roles, valuesOf } from "./support";

const reference = (await prepared(clean)).dataset;
const day = (text) => Date.parse(`${text}Z`) / 864e5;

async function batchesOf(source, options = {}) {
  const batches = [];
  for await (const batch of readRecords(source, options)) batches.push(batch);
  return batches;
}

function lowerByteLimit(bytes) {
  const before = limits.bytes;
  limits.bytes = bytes;
  onTestFinished(() => void (limits.bytes = before));
}

describe("Parquet", () => {
  test.each(["none", "snappy", "gzip", "brotli", "zstd", "lz4"])("with the codec %s", async (codec) => {
    expect((await prepared(input(`parquet/clean-${codec}.parquet`))).dataset).toEqual(reference);
  });

  test("types and nulls", async () => {
    const table = await parseTable(new Blob([input("parquet/types.parquet")]));
    const values = Object.fromEntries(names(table).map((name, at) => [name, valuesOf(table, at)]));
    expect(values).toMatchObject({
      double: [1.368, NaN, NaN],
      float: [0.1, NaN, 12345.678],
      long: [3, NaN, -(2 ** 40)],
      decimal: [1.25, NaN, -0.003],
      day: [day("2024-02-01T00:00"), NaN, day("1940-01-02T00:00")],
      stamp: [day("2024-02-01T06:00"), NaN, -0.25],
      clock: [0.25, NaN, 0.75],
    });
    expect(table.preview[0].slice(7, 10)).toEqual(["true", "é", "4611686018427387905"]);
    expect(table.preview[1].slice(0, 10).join("")).toBe("");
    expect(table.columns.at(-1).declared).toBe("unused");
    expect(table.notes).toMatchObject([
      { code: "nested-columns", message: expect.stringContaining('"list"') },
    ]);
  });

  test("is scored row by row", async () => {
    const rows = (await batchesOf(input("parquet/clean-zstd.parquet"))).flatMap(({ cells }) => cells);
    expect(rows).toHaveLength(90);
    expect(rows[64][0]).toBe("P065");
  });

  test("a file that is cut short, or too long, is refused", async () => {
    const cut = input("parquet/clean-none.parquet").subarray(0, 3000);
    await expect(parseTable(cut)).rejects.toMatchObject({ code: "bad-parquet" });
    await expect(parseTable(input("parquet/too-long.parquet"))).rejects.toThrow("over 5,000,000 rows");
  });

  test("a column may be called PAR1", async () => {
    expect(names(await parseTable("PAR1,c\n1,a\n2,b\n"))).toEqual(["PAR1", "c"]);
  });
});

describe("gzip and zip", () => {
  test.each([
    ["gzip", gzipSync(clean)],
    ["gzip in two members", Buffer.concat([gzipSync(clean.slice(0, 999)), gzipSync(clean.slice(999))])],
    ["gzip of UTF-16", gzipSync(Buffer.from(`\ufeff${clean}`, "utf16le"))],
    ["gzip of ARFF", gzipSync(input("same-weka.arff"))],
    [
      "zip",
      zipSync({
        "README.txt": Buffer.from("Hi"),
        "a/b.csv": input("clean.csv"),
        "__MACOSX/a/._b.csv": Buffer.of(0),
      }),
    ],
  ])("%s", async (_, file) => {
    expect((await prepared(file)).dataset).toEqual(reference);
  });

  test("the limit is on what comes out, and scoring has none", async () => {
    const rows = 25_000;
    const file = gzipSync(
      `x,c\n${Array.from({ length: rows }, (_, row) => `${row},${"é".repeat(50)}\n`).join("")}`,
    );
    lowerByteLimit(2e6);
    await expect(parseTable(file)).rejects.toThrow("over 2 MB");
    const batches = await batchesOf(file);
    expect(batches.length).toBeGreaterThan(1);
    expect(batches.flatMap(({ table }) => valuesOf(table, 0))).toEqual([...Array(rows).keys()]);
  });

  test("a table is named without its endings", () => {
    expect(["a.b.csv.gz", "a.b.parquet", "a.b-5-fold.zip"].map(tableName)).toEqual(["a.b", "a.b", "a.b"]);
  });
});

describe("LIBSVM", () => {
  test("absent values are 0, and absent features are no columns", async () => {
    const table = await parseTable(
      "# made by hand\n-1\n+1 1:0.5 3:1.368 # first\n-1 900000:-2e-3\r\n\n1 3:nan 1:7\n",
    );
    expect(names(table)).toEqual(["class", "feature 1", "feature 3", "feature 900000"]);
    expect([0, 1, 2, 3].map((column) => valuesOf(table, column))).toEqual([
      [-1, 1, -1, 1],
      [0, 0.5, 0, 7],
      [0, 1.368, 0, NaN],
      [0, 0, -0.002, 0],
    ]);
    expect([...table.lines]).toEqual([2, 3, 4, 6]);
  });

  test("the label is the class, indexes may start at 0, and qid is a group", async () => {
    const line = (row) => `${row % 4 ? 2 : 7} qid:${row % 13} 0:${Math.sin(row)} ${row % 3 ? "" : "1:1"}\n`;
    const description = await described(Array.from({ length: 52 }, (_, row) => line(row)).join(""));
    expect(roles(description)).toEqual({
      class: "target",
      "feature 0": "number",
      "feature 1": "number",
      "query id": "group",
    });
    expect(description.positive).toBe("7");
    expect(codes(description)).not.toContain("missing-cells");
  });

  test("new rows have each of a model's features, and need no label", async () => {
    const [{ header, cells }] = await batchesOf("2:5\n", { names: ["feature 1", "feature 2", "feature 3"] });
    expect([header.length, cells]).toEqual([4, [["", "0", "5", "0"]]]);
  });

  test.each([
    ["1 2:x", /line 4 has "2:x"/],
    ["1 2:", /line 4 has "2:"/],
    ["1 2:1 7", /line 4 has "7"/],
    ["1 2:1 2:3", /line 4.*twice/],
    ["1,2 2:1", /line 4 has the several labels/],
  ])("%s is refused", async (line, cause) => {
    await expect(parseTable(`1 1:1\n0 2:1\n1 1:2\n${line}\n`)).rejects.toThrow(cause);
  });

  test("times of day under a header are no pairs", async () => {
    expect((await parseTable("n at\n1 10:30\n2 11:45\n")).dialect.format).toBe("text");
  });
});
