import { expect, test } from "vitest";
import { effectsTable } from "../../wasm/src/report/effects-table";
import { command, input, smallFlags } from "./support";

const texts = ({ rows }) => rows.map((cells) => cells.map(({ text }) => text));

test("an odds ratio says what change it is for", () => {
  const range = { low: 0.05, high: 12.34 };
  const entries = [
    { column: "age", step: 10, value: 1.5, ...range },
    { column: "site", level: "", against: "north", value: 0.5, ...range },
    { column: "dose", missing: true, value: 2, ...range },
  ];
  expect(texts(effectsTable({ kind: "odds-ratio", entries }, "logistic"))).toEqual([
    ["age, per 10", "1.50", "0.05", "12.3"],
    ["site: blank against north", "0.50", "0.05", "12.3"],
    ["dose: missing", "2.00", "0.05", "12.3"],
  ]);
});

test("one fit has no range, and a cut list says so", () => {
  const entries = [0.75, 0.25].map((value, at) => ({ column: `x${at}`, value, low: value, high: value }));
  const table = effectsTable({ kind: "weight", entries }, "adaptive", 1);
  expect(texts(table)).toEqual([["x0", "75.0"]]);
  expect(table.caption).toMatch(/strongest 1\.$/);
});

test("the command prints the weights and the odds ratios", async () => {
  const { stdout } = await command(
    "compare",
    input("clean.csv"),
    "--methods",
    "adaptive,logistic",
    ...smallFlags,
  );
  expect(stdout).toMatch(/Column weights of adaptive on clean\n.*\nmarker +\d/);
  expect(stdout).toMatch(/Odds ratios of logistic on clean\n.*\nmarker, per /);
});
