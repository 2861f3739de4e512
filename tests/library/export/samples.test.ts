import { describe as describeTable, readTable } from "kernel-smote";
import { expect, test } from "vitest";
import { clinic, doughnut, samples } from "../../../web/samples";

const texts = (files) => Promise.all(files.map((file) => file.text()));

test.each(samples)("$id is labelled synthetic, never varies, and opens with no question", async (sample) => {
  expect(sample.description).toMatch(/^Synthetic/);
  expect(await texts(sample.files())).toEqual(await texts(sample.files()));
  for (const file of sample.files()) {
    const { problem, name, classes, rows } = await describeTable(await readTable(file));
    expect(problem).toBeUndefined();
    expect(name).toMatch(/^synthetic-/);
    expect(classes[1].count / rows).toBeLessThan(0.25);
  }
});

test("another seed gives other rows", async () => {
  expect(new Set(await texts([doughnut(50, 1), doughnut(50, 2), clinic(50, 1), clinic(50, 2)])).size).toBe(4);
});

test("the clinic has an identifier, numbers, categories and gaps", async () => {
  const { columns } = await describeTable(await readTable(clinic()));
  expect(new Set(columns.map(({ role }) => role))).toEqual(
    new Set(["ignored", "number", "category", "target"]),
  );
  expect(columns.filter(({ missing }) => missing > 0).map(({ name }) => name)).toEqual([
    "smoker",
    "bmi",
    "marker",
  ]);
});
