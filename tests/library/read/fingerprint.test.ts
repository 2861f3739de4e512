import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { toDataset } from "../../../wasm/src/dataset";
import { fingerprintOf, shareMostRows } from "../../../wasm/src/dataset/fingerprint";
import { parseTable } from "../../../wasm/src/read";
import { core, csv } from "./support";

async function fingerprint(source) {
  const table = await parseTable(source);
  return fingerprintOf(table, toDataset(core, table));
}

/** Rows `from` to `to` of one endless table. */
const slice = (from, to, label = (row) => (row % 10 ? "no" : "yes")) =>
  fingerprint(
    csv(
      {
        x: (row) => Math.sin(from + row),
        site: (row) => "abc"[(from + row) % 3],
        class: (row) => label(from + row),
      },
      to - from,
    ),
  );

test.each([
  ["a copy", [0, 1000], true],
  ["three quarters in common", [250, 1250], true],
  ["a third of it", [300, 630], true],
  ["a quarter in common", [750, 1750], false],
  ["none in common", [1000, 2000], false],
  ["the same rows with another class", [0, 1000, (row) => (row % 10 === 3 ? "yes" : "no")], false],
])("%s", async (_, other, expected) => {
  expect(shareMostRows(await slice(0, 1000), await slice(...other))).toBe(expected);
});

test("rows that coincide by chance say nothing", async () => {
  const few = await fingerprint(
    csv({ a: (row) => row % 3, b: (row) => row % 4, class: (row) => (row % 5 ? "no" : "yes") }, 300),
  );
  expect(shareMostRows(few, few)).toBe(false);
});

const folder = process.env.KERNEL_SMOTE_DATA;

test.skipIf(!folder)(
  "KEEL's training files overlap, and the paper's sets do not (needs KERNEL_SMOTE_DATA)",
  async () => {
    const overlaps = async (part, pattern) => {
      const names = readdirSync(join(folder, part)).filter((name) => pattern.test(name));
      const prints = await Promise.all(
        names.map((name) => fingerprint(readFileSync(join(folder, part, name)))),
      );
      return prints.flatMap((print, at) => prints.slice(0, at).filter((other) => shareMostRows(print, other)))
        .length;
    };
    expect([await overlaps("keel-folds", /tra/), await overlaps("paper", /csv/)]).toEqual([10, 0]);
  },
);
