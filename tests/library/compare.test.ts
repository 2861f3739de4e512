import { catalogue, compare, describe, explore, parseReport, readTable, verdict } from "kernel-smote";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../browser/support/server";
import { clouds, codesOf, input, refusalOf, small, wideFile, withoutTiming } from "./support";

const methods = catalogue.methods.map(({ name }) => name);
const threeClasses = clouds({ sizes: { a: 50, b: 25, c: 15 }, gap: 3 });

async function withPredictions(file, options) {
  let predictions;
  const report = await compare(file, { ...options, onPredictions: (_, found) => (predictions = found) });
  return { dataset: report.datasets[0], predictions };
}

test("a path, a File and a table give one report, which survives being saved", async () => {
  const report = await compare(input("clean.csv"), small);
  const table = await readTable(input("clean.csv"));
  expect(withoutTiming(await compare(table, small))).toEqual(withoutTiming(report));
  const file = clouds();
  expect(withoutTiming(await compare(await readTable(file), small))).toEqual(
    withoutTiming(await compare(file, small)),
  );
  expect(parseReport(JSON.stringify(report))).toEqual(report);
  expect(report.datasets[0]).toMatchObject({ name: "clean", rows: 90, target: "relapse", positive: "yes" });
});

test("the report's figures follow from the out-of-fold predictions", async () => {
  const { dataset, predictions } = await withPredictions(clouds(), {
    ...small,
    methods: ["bks"],
    repeats: 2,
  });
  const { truth, runs } = predictions;
  const confusion = [
    [0, 0],
    [0, 0],
  ];
  const gms = runs.flatMap(({ folds, predicted }) => {
    truth.forEach((label, row) => confusion[label][predicted[row]]++);
    return [1, 2, 3].map((fold) => {
      const recall = (label) => {
        const own = predicted.filter((_, row) => folds[row] === fold && truth[row] === label);
        return own.filter((found) => found === label).length / own.length;
      };
      return Math.sqrt(recall(0) * recall(1));
    });
  });
  const mean = gms.reduce((sum, gm) => sum + gm) / 6;
  const sd = Math.sqrt(gms.reduce((sum, gm) => sum + (gm - mean) ** 2, 0) / 5);
  expect(dataset.methods.bks).toMatchObject({
    confusion,
    gm: { mean: expect.closeTo(mean, 12), sd: expect.closeTo(sd, 12) },
    folds: gms.map((gm) => ({ gm: expect.closeTo(gm, 12) })),
  });
  expect(runs[0].folds).not.toEqual(runs[1].folds);
});

test("the area under each ROC curve is the reported AUC, although folds score on different scales", async () => {
  const { datasets } = await compare(input("clean.csv"));
  for (const { roc, auc } of Object.values(datasets[0].methods)) {
    const area = roc.x
      .slice(1)
      .reduce((sum, x, at) => sum + ((x - roc.x[at]) * (roc.y[at] + roc.y[at + 1])) / 2, 0);
    expect(Math.abs(area - auc.mean)).toBeLessThan(0.02);
  }
});

test("labels that are independent of the features give an AUC near a half for every method", async () => {
  const noise = [1, 2, 3, 4].map((seed) => clouds({ seed, sizes: { common: 160, rare: 60 }, gap: 0 }));
  const report = await compare(noise, { ...small, methods });
  // Over four sets of this size, the mean AUC of a blind method has a standard error of 0.022.
  for (const method of methods)
    expect(Math.abs(report.ranking.auc.means[method] - 0.5), method).toBeLessThan(0.08);
  expect(verdict(report)[0]).toBe("No method clearly beats chance over 4 data sets.");
});

test("changing rows of a test fold leaves that fold's model unchanged", async () => {
  const [header, ...rows] = (await clouds().text()).trim().split("\n");
  const withFolds = (lines) =>
    [`${header},part`, ...lines.map((line, row) => `${line},${row % 3}`)].join("\n");
  const isChanged = (row) => row % 6 === 0;
  const changed = rows.map((line, row) =>
    isChanged(row) ? `${500 + row},,-40,${row % 12 ? "rare" : "common"}` : line,
  );
  const options = { ...small, methods, foldColumn: "part", target: "class", positive: "rare" };
  const [before, after] = await Promise.all(
    [rows, changed].map((lines) => withPredictions(withFolds(lines), options)),
  );
  before.predictions.runs.forEach(({ method, scores }, index) => {
    const pick = (values, fold) => values.filter((_, row) => row % 3 === fold && !isChanged(row));
    const now = after.predictions.runs[index].scores;
    expect(pick(now, 0), method).toEqual(pick(scores, 0));
    expect(pick(now, 1), method).not.toEqual(pick(scores, 1));
  });
});

test("an exhaustive search skips nothing, and chooses the same cells", async () => {
  const [pruned, exhaustive] = await Promise.all(
    [false, true].map(
      async (exhaustive) =>
        (await compare(clouds(), { methods: ["svc", "weighted", "bs", "bks"], exhaustive, folds: 3 }))
          .datasets[0],
    ),
  );
  for (const [key, { folds, counts, grid }] of Object.entries(exhaustive.methods)) {
    expect(pruned.methods[key].folds).toEqual(folds);
    expect(pruned.methods[key].counts.skippedCells).toBeGreaterThan(0);
    expect(counts.skippedCells).toBe(0);
    expect(grid.filter(({ score }) => score !== null)).toHaveLength(49);
  }
});

test("one bad file does not lose the others, and results and progress come as they are ready", async () => {
  const partials = [];
  const fractions = [];
  const own = { table: input("clean.csv"), options: { ignore: ["age"] } };
  const report = await compare([clouds(), input("bad-extra-cell.csv"), own, "missing.csv", clouds()], {
    ...small,
    onResult: (partial) => partials.push(parseReport(JSON.stringify(partial))),
    onProgress: ({ fraction }) => fractions.push(fraction),
  });
  expect(report.datasets.map(({ name }) => name)).toEqual(["clouds-1", "clean", "clouds-1_2"]);
  expect(report.datasets[1].columns).toContainEqual({ name: "age", role: "ignored", reason: "on request" });
  expect(report.failures).toMatchObject([
    { name: "bad-extra-cell", message: expect.stringContaining("32") },
    { name: "missing", code: "cannot-read" },
  ]);
  expect(partials).toHaveLength(3);
  expect(withoutTiming(partials[2])).toEqual(withoutTiming(report));
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], fractions.at(-1)]).toEqual([0, 1]);
});

test("when every file is bad, each is named", async () => {
  const { message } = await refusalOf(
    compare([input("bad-extra-cell.csv"), input("bad-unclosed-quote.csv")]),
  );
  expect(message).toMatch(/bad-extra-cell: .*32.*\nbad-unclosed-quote: .*21/);
});

test("several kernels are compared in one run, and a hard margin is saved as text", async () => {
  const options = { methods: ["svc"], kernel: ["gaussian", "linear"], c: [Infinity], gamma: [1] };
  const { settings, datasets } = await compare(input("far-apart.csv"), options);
  expect(settings.c).toEqual(["inf"]);
  expect(datasets[0].methods["svc/gaussian"].folds[0]).toMatchObject({ c: "inf", gamma: 1, gm: 1 });
  expect(datasets[0].methods["svc/linear"].folds[0]).toMatchObject({ c: "inf", gamma: null, gm: 1 });
  expect((await refusalOf(compare(clouds({ gap: 0 }), { ...options, kernel: "linear" }))).code).toBe(
    "not-separable",
  );
});

test("a quick run caps the training rows, tests every row, and says so", async () => {
  const report = await compare(clouds(), { ...small, methods: ["weighted"], maxTrain: 50 });
  const { folds, confusion } = report.datasets[0].methods.weighted;
  expect(folds.map(({ realRows }) => realRows)).toEqual([50, 50, 50]);
  expect(confusion.flat().reduce((sum, count) => sum + count)).toBe(120);
  expect(codesOf(report.datasets[0])).toContain("quick-run");
  expect(verdict(report).join(" ")).toMatch(/quick run/i);
});

test("a wide table's methods, which run together, each report what they do alone", async () => {
  const reportsOf = async (methods) =>
    (await compare(wideFile(), { ...small, methods, repeats: 2, gamma: [1e-3] })).datasets[0].methods;
  expect(await reportsOf(["svc", "undersample"])).toEqual({
    ...(await reportsOf(["svc"])),
    ...(await reportsOf(["undersample"])),
  });
});

test("a grid that was extended for a wide table is noted", async () => {
  const table = wideFile();
  const notesWith = async (file, gamma?) =>
    codesOf((await compare(file, { ...small, methods: ["svc"], gamma })).datasets[0]);
  expect(await notesWith(table)).toContain("wide-grid");
  expect(await notesWith(table, [1e-5, 1])).not.toContain("wide-grid");
  expect(await notesWith(clouds())).not.toContain("wide-grid");
});

test("a tree follows the hierarchy that it is given", async () => {
  const options = { ...small, methods: ["svc"], multiclass: "tree" as const };
  const { datasets } = await compare(threeClasses, { ...options, hierarchy: [["a", "c"], ["b"]] });
  const { stages } = datasets[0].methods.svc.folds[0];
  expect(stages.map(({ branches }) => branches.map((labels) => labels.join("")).sort())).toEqual([
    ["ac", "b"],
    ["a", "c"],
  ]);
  for (const [hierarchy, cause] of [
    [["a", "b"], /leaves out "c"/],
    [["a", "b", "c", "a"], /"a" twice/],
    [["a", "b", "d"], /"d", which is not a class/],
  ]) {
    await expect(compare(threeClasses, { ...options, hierarchy })).rejects.toThrow(cause);
  }
  await expect(compare(threeClasses, { hierarchy: ["a", "b", "c"] })).rejects.toThrow(
    /Set multiclass to tree/,
  );
});

test("a class too small to run is named before the run, with the ways out", async () => {
  const table = await readTable(clouds({ sizes: { a: 40, b: 20, c: 2 } }));
  const { problem, classes } = await describe(table);
  expect(problem).toMatchObject({ code: "small-class", details: { classes: ["c"] } });
  expect(problem.message).toMatch(/"c" has 2 rows.*merge-classes.*drop-classes/);
  expect(classes).toHaveLength(3);
  expect((await describe(table, { dropClasses: ["c"] })).problem).toBeUndefined();
});

test("the name that a report gives to merged classes can be given back as the positive class", async () => {
  const merged = await describe(threeClasses, { mergeClasses: ["b", "c"] });
  expect(merged.classes[1]).toEqual({ label: "b+c", count: 40 });
  expect((await describe(threeClasses, { positive: merged.positive })).classes).toEqual(merged.classes);
});

test("a file is fetched from its address, and a wrong address is named", async () => {
  const server = await serve({ folders: {}, files: { "/my%20data.v2.csv": await clouds().text() } });
  onTestFinished(server.close);
  expect(await readTable(`${server.url}my data.v2.csv?v=2`)).toMatchObject({ name: "my data.v2", rows: 120 });
  await expect(readTable(`${server.url}other.csv`)).rejects.toThrow(/other\.csv: the server answered 404/);
});

test("the explorer follows its controls and the table's options", async () => {
  const table = await readTable(clouds());
  const view = { gamma: 1, c: 1, methods: ["bks"] };
  const first = await explore(table, {}, view);
  const wider = await explore(table, {}, { ...view, gamma: 0.01 });
  const flat = await explore(table, { ignore: ["z"] }, view);
  expect(first).toMatchObject({
    features: ["x", "y", "z"],
    labels: ["common", "rare"],
    rare: 1,
    twoFeatures: false,
  });
  expect(wider.input.points).toEqual(first.input.points);
  expect(wider.feature.points).not.toEqual(first.feature.points);
  expect(flat.boundaries.map(({ method }) => method)).toEqual(["bks"]);
});
