import fc from "fast-check";
import { expect, test } from "vitest";
import { describe } from "../../../wasm/src/dataset";
import { KernelSmoteError } from "../../../wasm/src/errors";
import { parseTable } from "../../../wasm/src/read";
import { core, clean, column, input, names, valuesOf, workbook } from "./support";

const runs = (numRuns) => ({ seed: 3, numRuns });

test("numbers are read exactly as the language reads them", async () => {
  const fixed = fc.tuple(fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.nat(12));
  const text = fc.oneof(
    fc.double({ noNaN: true, noDefaultInfinity: true }).map(String),
    fixed.map(([value, decimals]) => value.toFixed(decimals)),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 20, maxLength: 40 }), async (cells) => {
      expect((await column(cells, { between: "," })).values).toEqual(cells.map((cell) => Number(cell) + 0));
    }),
    runs(100),
  );
});

const word = fc
  .string({ unit: fc.constantFrom(..."abZé ,;|\t\n\"'1"), maxLength: 6 })
  .map((middle) => `q${middle}z`);
const number = fc
  .tuple(fc.integer({ min: -9_999_999, max: 9_999_999 }), fc.nat(4))
  .map(([digits, power]) => digits / 10 ** power);
const tables = fc.array(fc.boolean(), { minLength: 1, maxLength: 5 }).chain((isText) => {
  const cells = isText.map((text) => fc.option(text ? word : number, { freq: 12 }));
  return fc.array(fc.tuple(number, ...cells, fc.constantFrom("ill", "well")), {
    minLength: 6,
    maxLength: 25,
  });
});
const dialects = fc.record({
  separator: fc.constantFrom(",", ";", "\t", "|", "  ", ", "),
  decimal: fc.constantFrom(".", ","),
  thousands: fc.boolean(),
  lineEnds: fc.subarray(["\n", "\r\n", "\r"], { minLength: 1 }),
  quoteAll: fc.boolean(),
  header: fc.boolean(),
  title: fc.boolean(),
  missing: fc.constantFrom("", "?", "N/A"),
  encoding: fc.constantFrom("utf8", "utf16le"),
  bom: fc.boolean(),
});

function write(rows, header, dialect) {
  const { separator, decimal, lineEnds } = dialect;
  const spell = (cell) => {
    if (typeof cell !== "number") return cell ?? dialect.missing;
    const text = cell.toLocaleString("en", { useGrouping: dialect.thousands, maximumFractionDigits: 4 });
    return decimal === "." ? text : text.replace(/[.,]/g, (mark) => (mark === "." ? "," : "."));
  };
  const needsQuotes = (text) =>
    /["\n]/.test(text) || (separator === "  " ? /\s|^$/.test(text) : text.includes(separator[0]));
  const quote = (text) => (dialect.quoteAll || needsQuotes(text) ? `"${text.replaceAll('"', '""')}"` : text);
  const lines = [...(dialect.header ? [header] : []), ...rows].map((cells) =>
    cells.map(spell).map(quote).join(separator),
  );
  if (dialect.title) lines.unshift("Results", "");
  const text = lines.map((line, at) => line + lineEnds[at % lineEnds.length]).join("");
  return Buffer.from(
    (dialect.bom || dialect.encoding === "utf16le" ? "\ufeff" : "") + text,
    dialect.encoding,
  );
}

test("random tables in random dialects read back equal, or ask for the decimal mark", async () => {
  let asked = 0;
  await fc.assert(
    fc.asyncProperty(tables, dialects, async (rows, dialect) => {
      const header = rows[0].map((_, at) => `v${at}`);
      const file = write(rows, header, dialect);
      let table = await parseTable(file);
      if (table.columns.some(({ problem }) => problem)) {
        asked++;
        table = await parseTable(file, { decimal: dialect.decimal });
      }
      expect(names(table)).toEqual(dialect.header ? header : header.map((_, at) => `column ${at + 1}`));
      table.columns.forEach(({ words }, at) => {
        const read = valuesOf(table, at).map((value, row) => {
          const spelling = words?.spellings[words.codes[row]] ?? dialect.missing;
          return Number.isNaN(value) ? (spelling === dialect.missing ? null : spelling) : value;
        });
        expect(read).toEqual(rows.map((cells) => cells[at]));
      });
    }),
    runs(400),
  );
  expect(asked).toBeLessThan(20);
});

const keel = `@relation r\n@attribute A real [0.0, 9.0]\n@attribute B {u, v}\n@attribute Class {p, n}\n@inputs A, B\n@outputs Class\n@data\n${"0.5, u, p\n1.5, v, n\n{0 2, 2 n}\n".repeat(3)}`;
const pieces = [
  "",
  "'",
  '"',
  "\\",
  "{",
  "}",
  ",",
  "\n",
  "\r",
  "%",
  "?",
  " ",
  "\0",
  "\xff",
  "@data\n",
  "@attribute ",
  "1e999",
];
const edits = fc.array(fc.tuple(fc.nat(999), fc.nat(30), fc.constantFrom(...pieces)), {
  minLength: 1,
  maxLength: 4,
});

test.each([
  ["ARFF", input("same-weka.arff").toString().split("\n").slice(0, 24).join("\n")],
  ["KEEL", keel],
  ["CSV", clean.split("\n").slice(0, 12).join("\n")],
  [
    "xlsx",
    workbook({
      S: [
        ["x", "class"],
        [1.5, "a"],
        [2.5, "b"],
      ],
    }),
  ],
])("a mutated %s file is read or refused, and nothing else", async (_, original) => {
  const outcomes = new Set();
  await fc.assert(
    fc.asyncProperty(edits, async (changes) => {
      let text = Buffer.from(original).toString("latin1");
      for (const [place, cut, piece] of changes) {
        const at = (place * 7919) % (text.length + 1);
        text = text.slice(0, at) + piece + text.slice(at + (cut > 20 ? cut : cut % 2));
      }
      try {
        const table = await parseTable(Buffer.from(text, "latin1"));
        expect(table.values).toHaveLength(table.rows * table.columns.length);
        expect(table.values.every((value) => Math.abs(value) !== Infinity)).toBe(true);
        expect(describe(core, table).columns).toHaveLength(table.columns.length);
        outcomes.add("read");
      } catch (error) {
        if (!(error instanceof KernelSmoteError)) throw error;
        outcomes.add("refused");
      }
    }),
    runs(400),
  );
  expect(outcomes.size).toBe(2);
});
