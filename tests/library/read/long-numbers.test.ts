import { randomLcg } from "d3-random";
import { expect, test } from "vitest";
import { parseTable } from "../../../wasm/src/read";
import { valuesOf } from "./support";

async function misread(cells: string[]) {
  const values = valuesOf(await parseTable(`x,c\n${cells.join(",a\n")},a\n`), 0);
  return cells.filter((cell, row) => !Object.is(values[row], Number(cell) + 0));
}

test("numbers of up to 24 digits are read to the last bit", async () => {
  const random = randomLcg(1);
  const cells = Array.from({ length: 30_000 }, (_, row) => {
    const value = (random() - 0.5 + random() / 2 ** 32) * 10 ** Math.floor(16 * random() - 8);
    return [String(value), value.toExponential(18), value.toPrecision(15 + (row % 10))][row % 3];
  });
  expect(await misread(cells)).toEqual([]);
});

test("so are those at and beside the middle between two doubles", async () => {
  const middles = Array.from({ length: 500 }, (_, step) => `${2 ** 52 + step * 7919}.5`);
  const beside = middles.flatMap((middle) => [`${middle}000001`, middle.replace(/5$/, "4999999")]);
  const edges = ["-0.0", "9007199254740993.0", "1e22", "1e23", "5e-324", "1.7976931348623157e308", "0.1e1"];
  expect(await misread([...middles, ...beside, ...edges])).toEqual([]);
});
