import { compare } from "kernel-smote";
import { expect, test } from "vitest";
import { codes, input } from "./support";

const quick = { methods: ["bs", "bks"], c: [1, 100], gamma: [1, 10], workers: 1 };
const run = async (name, options = {}) => (await compare(input(name), { ...quick, ...options })).datasets[0];
const means = ({ methods }, metric) => Object.values(methods).map((method) => method[metric].mean);

test("bad-one-minority-row.csv is refused, naming the class and the rows it needs", async () => {
  await expect(run("bad-one-minority-row.csv")).rejects.toThrow(/"yes" has 1 row.*3 rows/);
});

test("four-minority-rows.csv runs on fewer folds, with a note", async () => {
  const result = await run("four-minority-rows.csv");
  expect(result.methods.bks.folds).toHaveLength(4);
  expect(result.notes.map((note) => note.message).join()).toContain("4 outer");
  for (const metric of ["acc", "gm", "ms", "auc"])
    expect(means(result, metric).every(Number.isFinite)).toBe(true);
});

test("repeated-patients.csv is near chance, and near perfect only without its groups", async () => {
  expect(Math.max(...means(await run("repeated-patients.csv"), "auc"))).toBeLessThan(0.7);
  expect(Math.min(...means(await run("repeated-patients.csv", { group: "none" }), "auc"))).toBeGreaterThan(
    0.95,
  );
});

test("far-apart.csv has no danger rows and is classified perfectly", async () => {
  const result = await run("far-apart.csv");
  expect(means(result, "gm")).toEqual([1, 1]);
  expect(codes(result)).toContain("no-danger-rows");
});

test("near-duplicates.csv ends with finite scores on the whole grid", async () => {
  const result = await run("near-duplicates.csv", { c: undefined, gamma: undefined });
  expect([...means(result, "gm"), ...means(result, "auc")].every(Number.isFinite)).toBe(true);
});

test("huge-and-constant.csv keeps its signal", async () => {
  expect(Math.min(...means(await run("huge-and-constant.csv"), "gm"))).toBeGreaterThan(0.85);
});
