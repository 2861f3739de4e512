import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  compare,
  describe,
  methodsParagraph,
  parseReport,
  resultTables,
  verdict,
} from "../../../lib/node/index.js";
import { csvOf, draws, fault, fileOf, times } from "../screen/support";
import { command, readText, refusalOf, scratchFolder, smallFlags } from "../support";
import { noteOf, quick, run } from "./support";

function cases(seed, count, extra = () => ({})) {
  const random = draws(seed);
  return times(count, (row) => {
    const label = Number(row % 4 === 0);
    return { ...extra(row), ...random.noise(4, 1, { x1: 1.5 * label }), label };
  });
}
const [training, held] = [cases(1, 120), cases(2, 80)];
const tested = (rows, options = {}) =>
  run(fileOf(training, "train"), { test: fileOf(rows, "later"), ...options });

test("a column of train and test gives one split", async () => {
  const path = fault("numbers/train-test-column.csv");
  const sides = readText(path)
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",")[2]);
  const testRows = sides.flatMap((side, row) => (side === "test" ? row + 1 : []));
  const { dataset, predictions } = await run(path, { foldColumn: "split", repeats: 3 });
  expect(dataset).toMatchObject({
    folds: 1,
    repeats: 1,
    validation: { kind: "split", parts: [{ trainRows: 90 - testRows.length }] },
  });
  expect(predictions.map(({ row }) => Number(row))).toEqual(testRows);
});

test.each([
  ["set", ["Training", "Training", "Holdout"]],
  ["set", ["train", "valid", "test"]],
  ["set", ["train", "train", "validation"]],
  ["set", ["derivation", "derivation", "Boston"]],
  ["is_test", [0, 0, 1]],
  ["inTrain", ["yes", "yes", "no"]],
  ["fold", [-1, -1, 0]],
])("so does %s with %j", async (name, values) => {
  const rows = cases(1, 90, (row) => ({ [name]: values[Math.floor(row / 30)] }));
  const { validation } = await describe(fileOf(rows), { foldColumn: name, workers: 1 });
  expect(validation).toEqual({ kind: "split", parts: [{ trainRows: 60, testRows: 30 }] });
});

test("a test file scores as the same rows do in a split column, however it is spelt", async () => {
  const both = [
    ...training.map((row) => ({ set: "train", ...row })),
    ...held.map((row) => ({ set: "test", ...row })),
  ];
  const split = await run(fileOf(both), { foldColumn: "set" });
  const respelt = csvOf(held.map(({ label, x1, ...rest }) => ({ label, note: "-", ...rest, X1: x1 })))
    .replaceAll(",", ";")
    .replaceAll(".", ",");
  const { report, dataset, predictions } = await run(fileOf(training, "train"), {
    test: new File([respelt], "later.csv"),
  });
  expect(dataset.methods).toEqual(split.dataset.methods);
  expect(dataset).toMatchObject({
    rows: 120,
    validation: { testFile: "later.csv", parts: [{ trainRows: 120, testRows: 80 }] },
  });
  expect(predictions.map(({ row, class: label }) => [Number(row), Number(label)])).toEqual(
    held.map(({ label }, row) => [row + 1, label]),
  );

  expect(verdict(report).join(" ")).toMatch(/of the 20 "1" rows.*the other 60/);
  expect(JSON.stringify(resultTables(report))).not.toMatch(/±|NaN/);
  expect(methodsParagraph(report)).toMatch(/“later.csv”.*bootstrap/s);
  expect(parseReport(JSON.stringify(report))).toEqual(report);
});

test("the test file has no say in the fit", async () => {
  const scores = async (rows) => (await tested(rows)).predictions.slice(0, 40).map(({ score }) => score);
  const other = [...held.slice(0, 40).map((row) => ({ ...row, label: 1 - row.label })), ...cases(3, 25)];
  expect(await scores(other)).toEqual(await scores(held));
});

test("rows copied from the training file are named in the verdict", async () => {
  const { report } = await tested([...held, ...training.slice(0, 12)]);
  expect(verdict(report)[0]).toMatch(
    /^12 test rows are copies of training rows.*line 82 of the test file repeats line 2;/,
  );
  expect(noteOf((await tested([...held, training[5]])).dataset, "split-copies").rank).toBe("caveat");
});

test("subjects in both files are named, and the intervals go by subject", async () => {
  // Each subject has four rows that hardly differ, so 320 rows hold the evidence of 80.
  const visits = (rows, first) =>
    rows.flatMap((row, at) => times(4, (visit) => ({ patient: `P${first + at}`, ...row, x4: visit })));
  const width = ({ dataset: { chance } }) => chance.logistic.high - chance.logistic.low;
  const study = (first, options) =>
    run(fileOf(visits(training, 0)), {
      test: fileOf(visits(held, first)),
      methods: ["logistic"],
      ...options,
    });
  const grouped = await study(500);
  expect(noteOf(grouped.dataset, "shared-groups")).toBeUndefined();
  expect(width(grouped) / width(await study(500, { group: "none" }))).toBeCloseTo(2, 0);
  expect(verdict((await study(100)).report)[0]).toContain(
    '80 rows whose subject in "patient" is also in the training file',
  );
});

test("rows without a class are left out and counted", async () => {
  const { dataset } = await tested([...held, ...cases(3, 5).map((row) => ({ ...row, label: "?" }))]);
  expect(dataset.validation.parts[0].testRows).toBe(80);
  expect(noteOf(dataset, "unlabelled-rows").message).toMatch(/test file.*5 rows/);
});

test.each([
  ["no class column", ({ x1, x2, x3, x4 }) => ({ x1, x2, x3, x4 }), /no class column "label"/],
  ["one class", (row) => ({ ...row, label: 0 }), /No row has the class "1"/],
  ["a column missing", ({ x1, x2, x3, label }) => ({ x1, x2, x3, label }), /"x4"/],
  ["another scale", (row) => ({ ...row, x2: 5000 + row.x2 }), /"x2".*--force/s],
])("a test file with %s is refused", async (_, change, message) => {
  const error = await refusalOf(tested(held.map(change)));
  expect(error.message).toMatch(/^The test file "later.csv" cannot be used/);
  expect(error.message).toMatch(message);
});

test("a test file goes with one training file", async () => {
  const files = [fileOf(training, "a"), fileOf(training, "b")];
  expect((await refusalOf(compare(files, { ...quick, test: fileOf(held) }))).message).toMatch(
    /one training file/,
  );
});

test("the command takes --test, and will not write over it", async () => {
  const folder = scratchFolder();
  const [first, second] = ["train.csv", "test.csv"].map((name) => join(folder, name));
  writeFileSync(first, csvOf(training));
  writeFileSync(second, csvOf(held));
  const words = ["compare", first, "--test", second, "--methods", "weighted,logistic", ...smallFlags];
  const { code, stdout } = await command(...words);
  expect(code).toBe(0);
  expect(stdout).toMatch(/on the 80 rows of "test.csv"/);
  const { stdout: parts } = await command("folds", first, "--test", second);
  expect([/,train,\d+,\d$/gm, /,test,\d+,\d$/gm].map((part) => parts.match(part).length)).toEqual([120, 80]);
  writeFileSync(second, csvOf(held.map((row) => ({ ...row, x2: 5000 + row.x2 }))));
  expect([(await command(...words)).code, (await command(...words, "--force")).code]).toEqual([2, 0]);
  expect((await command(...words, "--out", second)).code).toBe(2);
});
