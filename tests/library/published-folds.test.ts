import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { commandLine, compare, folds, foldsCsv, parseReport, rank, verdict } from "kernel-smote";
import { expect, test } from "vitest";
import { clouds, command, input, refusalOf, scratchFolder, shell } from "./support";
import { keelFiles } from "./support/keel";

const quick = { methods: ["svc", "weighted"], c: [1], gamma: [0.5], innerFolds: 2 };
const quickFlags = ["--methods", "svc", "--c", "1", "--gamma", "0.5", "--inner-folds", "2"];
const asFiles = (files) => Object.entries(files).map(([name, bytes]) => new File([bytes], name));
const only = (files, pattern) =>
  Object.fromEntries(Object.entries(files).filter(([name]) => pattern.test(name)));
const sizes = ({ datasets }) => datasets.map(({ name, rows, folds }) => [name, rows, folds]);
const [first, second] = [await keelFiles("first", 1), await keelFiles("second", 2)];

function inFolder(files) {
  const folder = scratchFolder();
  mkdirSync(join(folder, "inner"));
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
  return folder;
}

test("KEEL's pairs are one data set, tested on the published folds", async () => {
  let tested;
  const report = await compare(asFiles(first), {
    ...quick,
    onPredictions: (_, { runs }) => (tested = runs[0].folds),
  });
  expect(sizes(report)).toEqual([["first", 120, 3]]);
  expect([...tested]).toEqual([1, 2, 3].flatMap((fold) => Array(40).fill(fold)));
  expect(report.datasets[0].columns.map(({ role }) => role)).toEqual([
    "number",
    "number",
    "number",
    "target",
    "fold",
  ]);
  const testsAlone = await compare(asFiles(only(first, /tst/)), quick);
  expect(testsAlone.datasets[0].methods).toEqual(report.datasets[0].methods);
  expect(sizes(await compare(asFiles(first), { ...quick, ignore: ["fold"] }))).toEqual([["first", 120, 5]]);
});

test("one pair is one split", async () => {
  const [{ splits }] = await folds(asFiles(only(first, /2t/)), quick);
  expect(splits.map(({ train, test }) => [train.length, test.length, test[0]])).toEqual([[80, 40, 80]]);
});

test("a folder is a study, and so is an archive of archives", async () => {
  const others = { "README.txt": Buffer.from("Hello"), "first.dat": first["first-3-1tra.dat"] };
  const folder = inFolder({ ...first, ...others, "inner/second-3-fold.zip": zipSync(second) });
  const { stdout } = await command("compare", folder, ...quickFlags, "--json");
  const expected = [
    ["first", 120, 3],
    ["second", 120, 3],
  ];
  expect(sizes(parseReport(stdout))).toEqual(expected);
  const archive = zipSync({ "all/first-3-fold.zip": zipSync(first), "all/second": second });
  expect(sizes(await compare(new File([archive], "all.zip"), quick))).toEqual(expected);
});

test("the report's command repeats the run", async () => {
  const report = await compare(asFiles(first), quick);
  const { stdout } = await shell(`${commandLine(report)} --json`, inFolder(first));
  expect(parseReport(stdout).datasets[0].methods).toEqual(report.datasets[0].methods);
});

test.each([
  [only(first, /[12]t/), /lack "first-3-3tst.dat"/],
  [{ ...first, "first-3-2tra.dat": second["second-3-2tra.dat"] }, /"first-3-2tra.dat" does not hold/],
  [
    { ...first, "first-3-2tst.dat": Buffer.from(`${first["first-3-2tst.dat"]}1, 2\n`) },
    /first-3-2tst.dat: Line 49/,
  ],
])("folds that do not fit together are refused by name", async (files, cause) => {
  expect((await refusalOf(compare(asFiles(files), quick))).message).toMatch(cause);
});

test("training files alone count as one data set, in one run and in saved reports", async () => {
  const files = asFiles(only(await keelFiles("first", 1, 5), /[123]tra/));
  const report = await compare(files, quick);
  expect(report.datasets.map((dataset) => dataset.sharesRowsWith)).toEqual([
    undefined,
    "first-5-1tra",
    "first-5-1tra",
  ]);
  expect(report.ranking.gm.friedman).toBeUndefined();
  expect(verdict(report).join(" ")).toMatch(/needs several data sets.*not independent/);

  const other = await compare(clouds({ seed: 9 }), quick);
  const joined = await rank([parseReport(JSON.stringify(report)), other]);
  const mean = ({ datasets }) =>
    datasets.reduce((sum, { methods }) => sum + methods.svc.gm.mean, 0) / datasets.length;
  expect(joined.ranking.gm.means.svc).toBeCloseTo((mean(report) + mean(other)) / 2, 12);
  expect(verdict(joined).join(" ")).toMatch(/over 2 data sets/);
  expect(verdict(joined).filter((sentence) => sentence.includes("not independent"))).toHaveLength(1);

  const scores = `set,mine\n${joined.datasets.map(({ name }, at) => `${name},0.${at + 5}`).join("\n")}`;
  const { rows } = (await rank([joined, scores])).scoreTable;
  expect(rows.map((row) => row.scores.at(-1))).toEqual([expect.closeTo(0.6, 12), 0.8]);
});

test("a folder with no table is refused", async () => {
  expect((await refusalOf(compare(scratchFolder()))).message).toMatch(/holds no table/);
});

test.skipIf(!process.env.KERNEL_SMOTE_DATA)(
  "yeast-1_vs_7 as published (needs KERNEL_SMOTE_DATA)",
  async () => {
    const { stdout } = await command(
      "compare",
      join(process.env.KERNEL_SMOTE_DATA, "keel-folds"),
      ...quickFlags,
      "--json",
    );
    expect(sizes(parseReport(stdout))).toEqual([["yeast-1_vs_7", 459, 5]]);
  },
);

test("the exported folds are those that compare tests on", async () => {
  const [file, options] = [input("missing-values.csv"), { ...quick, folds: 3, repeats: 2, seed: 7 }];
  let predictions;
  await compare(file, { ...options, onPredictions: (_, found) => (predictions = found) });
  const [exported] = await folds(file, options);
  expect(exported.splits).toHaveLength(6);
  expect(exported.rows).toEqual(predictions.rows);
  for (const { repeat, fold, train, test } of exported.splits) {
    const tested = predictions.runs.find((run) => run.repeat === repeat).folds;
    expect([...test]).toEqual([...tested.keys()].filter((row) => tested[row] === fold));
    expect([...train]).toEqual([...tested.keys()].filter((row) => tested[row] !== fold));
  }
  const { stdout } = await command("folds", file, "--folds", "3", "--repeats", "2", "--seed", "7");
  expect(stdout).toBe([...foldsCsv([exported])].join(""));
  expect(stdout).toMatch(/^dataset,repeat,fold,part,row,class\nmissing-values,1,1,train,\d+,(yes|no)\n/);
});
