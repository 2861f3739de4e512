import { catalogue, compare, methodsParagraph, optionFields, rank } from "kernel-smote";
import { beforeAll, expect, test } from "vitest";
import { clouds, input, readText, wideFile } from "../support/index.ts";

const base = {
  methods: ["oneclass", "bks"],
  kernel: ["polynomial"],
  c: [1],
  gamma: [0.1],
  degree: [2],
  coef0: [1],
  nu: [0.1],
  folds: 3,
  innerFolds: 2,
  multiclass: "tree",
};
const threeClasses = clouds({ sizes: { a: 30, b: 15, c: 12 } });
const paragraphFor = async (files, options) => methodsParagraph(await compare(files, options));

/** For each setting: another value, and the words that must then appear. */
const changes = {
  methods: [["zsvm"], "z-SVM (zsvm)"],
  kernel: [["linear", "laplacian"], "the Linear kernel and the Laplacian kernel"],
  scaling: ["standard", "Numbers and indicators were scaled to z-scores"],
  folds: [4, "4 outer folds"],
  innerFolds: [3, "3 inner folds"],
  repeats: [2, "2 repeats"],
  seed: [7, "seed 7"],
  costRatio: [9, "to cost 9 false alarms"],
  flagShare: [0.2, "a share of 0.2"],
  metric: ["auc", "the best AUC"],
  c: [[2, "inf"], "C in {2, ∞}"],
  gamma: [[0.2, 0.3], "γ in {0.2, 0.3}"],
  degree: [[3], "Degree in {3}"],
  coef0: [[0.5], "r in {0.5}"],
  nu: [[0.25], "ν in {0.25}"],
  dimensions: ["auto", "relevant dimensions ["],
  neighbours: [3, "k = 3"],
  dangerNeighbours: [8, "m = 8"],
  balance: [0.75, "ratio of 0.75"],
  multiclass: ["ova", "one against all"],
  hierarchy: [["a", ["b", "c"]], 'given as ["a",["b","c"]]'],
  preselect: [true, "training kept only the minority"],
  maxTrain: [30, "capped at 30 rows"],
  search: ["full", "No race or low-rank approximation"],
  exhaustive: [true, "Every cell of the grid was fitted"],
};

let unchanged: string;
beforeAll(async () => {
  unchanged = await paragraphFor(threeClasses, base);
});

test.each(optionFields.filter(({ group }) => group === "settings").map(({ key }) => key))(
  "states the setting %s",
  async (key) => {
    expect(changes).toHaveProperty(key);
    const [value, words] = changes[key];
    expect(unchanged).not.toContain(words);
    const positive = ["costRatio", "flagShare"].includes(key) ? "c" : undefined;
    expect(await paragraphFor(threeClasses, { ...base, positive, [key]: value })).toContain(words);
  },
);

test("lists exactly the references that it cites, in the order of first use", async () => {
  const options = { ...base, kernel: "gaussian", methods: catalogue.methods.map(({ name }) => name) };
  const [text, list] = (await paragraphFor([clouds({ seed: 1 }), clouds({ seed: 2 })], options))
    .trim()
    .split("\n\n");
  const cited = new Set([...text.matchAll(/\[([\d, ]+)\]/g)].flatMap(([, numbers]) => numbers.split(", ")));
  expect([...cited]).toEqual(list.split("\n").map((line) => /^\[(\d+)\] \w/.exec(line)[1]));
  const [, number] = /\(bks\) \[(\d+)\]/.exec(text);
  expect(list).toContain(`[${number}] Pérez-Ortiz`);
  expect(list).toContain("Demšar");
  for (const { references } of catalogue.methods) for (const work of references) expect(list).toContain(work);
});

test("says which methods the joint scheme did not apply to, as does a note", async () => {
  const report = await compare(threeClasses, { ...base, multiclass: "joint" });
  expect(methodsParagraph(report)).toMatch(/in one optimisation \[\d+\], or for oneclass one against all/);
  expect(report.datasets[0].notes).toContainEqual(
    expect.objectContaining({ code: "not-joint", message: expect.stringContaining("oneclass") }),
  );
});

test("says nothing of sampling or tests that did not take place", async () => {
  const text = await paragraphFor(clouds(), { methods: ["svc"], c: [1], gamma: [1] });
  expect(text).toContain("120 rows and 3 features");
  expect(text).toContain("positive class “rare”, 30 rows");
  expect(text).not.toMatch(/neighbours|feature space|t-test|Friedman|ν/);
});

test.each([
  ["repeated-patients.csv", /rows sharing a value of “\w+” stayed in one fold/],
  ["four-minority-rows.csv", /cross-validation, with [234] outer folds/],
])("says how the folds of %s were really made", async (name, words) => {
  expect(await paragraphFor(readText(input(name)), { methods: ["svc"], c: [1], gamma: [1] })).toMatch(words);
});

test("names the data set of a study that had fewer folds than the others", async () => {
  const files = [clouds(), readText(input("four-minority-rows.csv"))];
  expect(await paragraphFor(files, { methods: ["svc"], c: [1], gamma: [1] })).toMatch(
    /4 rows\); it used [234] outer folds.*cross-validation, with 5 outer folds/,
  );
});

test("describes only the ranking for a table of scores", async () => {
  const text = methodsParagraph(await rank(readText(input("scores-paper-gm.csv")), { lowerIsBetter: true }));
  expect(text).toMatch(/3 methods on 10 data sets.*lowest score had rank 1.*Nemenyi/);
  expect(text).not.toContain("cross-validation");
});

test("names a data set whose grid was extended", async () => {
  const text = await paragraphFor([wideFile(), clouds()], { methods: ["svc"], c: [1], folds: 3 });
  expect(text).toContain("γ in {0.001, 0.01, 0.1, 1, 10, 100, 1000} (down to 0.0001 on wide)");
});

test("states every class, row and column that was left out or merged", async () => {
  const rows = (await clouds({ sizes: { a: 30, b: 9, c: 8, d: 2, e: 3 } }).text()) + "0,0,0,\n";
  const options = { dropClasses: ["d", "e"], mergeClasses: ["b", "c"], ignore: ["z"] };
  expect(await paragraphFor(rows, { methods: ["svc"], c: [1], gamma: [1], ...options })).toContain(
    "had 53 rows; 5 rows of the classes “d” and “e” were left out; 1 row with no class was left out; the classes “b” and “c” were merged; the column “z” (on request) was ignored. The analysis used 47 rows and 2 features",
  );
});
