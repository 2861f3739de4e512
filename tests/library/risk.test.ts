import { compare, parseReport, predict, predictionsCsv, resultTables, train, verdict } from "kernel-smote";
import { expect, test } from "vitest";
import { clinic } from "../../web/samples/clinic";
import { clouds, codesOf, csvRows, refusalOf, small } from "./support";

const quick = { ...small, methods: ["svc", "weighted"] };
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

async function withPredictions(file, options) {
  const found = [];
  const report = await compare(file, { ...quick, ...options, onPredictions: (_, each) => found.push(each) });
  expect(parseReport(JSON.stringify(report))).toEqual(report);
  return { report, dataset: report.datasets[0], rows: csvRows([...predictionsCsv(found)].join("")) };
}

/** What comes of calling the rows positive whose probability reaches `cut`. */
function ratesAt(rows, cut) {
  const called = rows.filter(({ probability }) => probability >= cut);
  const [hits, positives] = [called, rows].map((some) => some.filter((row) => row.class === "rare").length);
  const alarms = called.length - hits;
  return {
    roc: [alarms / (rows.length - positives), hits / positives],
    precisionRecall: [hits / positives, hits / called.length],
    gain: [called.length / rows.length, hits / positives],
    benefit: (hits - (alarms * cut) / (1 - cut)) / rows.length,
  };
}

test("every curve and the Brier score can be rebuilt from the saved predictions", async () => {
  const { dataset, rows: all } = await withPredictions(clouds(), { repeats: 2 });
  for (const [key, method] of Object.entries(dataset.methods)) {
    const rows = all.filter((row) => row.method === key);
    const points = rows.map(({ probability }) => ratesAt(rows, Number(probability)));
    for (const curve of ["roc", "precisionRecall", "gain"]) {
      const { x, y } = method[curve];
      const isRebuilt = (at) =>
        points.some((point) => Math.hypot(point[curve][0] - x[at], point[curve][1] - y[at]) < 1e-12);
      expect(x.length).toBeGreaterThan(30);
      expect([...x.keys()].filter((at) => !isRebuilt(at))).toEqual([0]);
    }
    const { thresholds, model } = method.decisionCurve;
    expect(model).toEqual(thresholds.map((cut) => expect.closeTo(ratesAt(rows, cut).benefit, 9)));

    const rising = rows.toSorted((a, b) => a.probability - b.probability);
    for (const { predicted, observed, rows: count } of method.reliability) {
      const bin = rising.splice(0, Math.round(2 * count));
      expect(mean(bin.map(({ probability }) => Number(probability)))).toBeCloseTo(predicted, 9);
      expect(mean(bin.map((row) => Number(row.class === "rare")))).toBeCloseTo(observed, 9);
    }
    expect(rising).toEqual([]);
    expect(mean(rows.map((row) => (row.probability - Number(row.class === "rare")) ** 2))).toBeCloseTo(
      method.brier.mean,
      9,
    );
  }
});

test("several classes have no probabilities, and their subgroups have accuracy and GM", async () => {
  const lines = (await clouds({ sizes: { a: 30, b: 30, c: 30 } }).text()).trim().split("\n");
  const text = lines
    .map((line, at) => `${at === 0 ? "site" : ["north", "south"][at % 2]},${line}\n`)
    .join("");
  const { dataset, rows } = await withPredictions(text, { subgroup: "site", target: "class" });
  expect(dataset.methods.svc).not.toHaveProperty("brier");
  expect(new Set(rows.map(({ probability }) => probability))).toEqual(new Set([""]));
  const north = rows.filter(({ method, row }) => method === "svc" && row % 2 === 0);
  expect(dataset.methods.svc.subgroups[0]).toMatchObject({
    level: "north",
    counts: [15, 15, 15],
    acc: expect.closeTo(mean(north.map((row) => Number(row.class === row.predicted))), 9),
  });
  expect((await refusalOf(compare(text, { ...quick, target: "class", costRatio: 3 }))).code).toBe(
    "needs-two-classes",
  );
});

test("a subgroup's scores are those of its rows, in a comparison and on a scored file", async () => {
  const patients = csvRows(await clinic().text());
  const { report, dataset, rows } = await withPredictions(clinic(), { subgroup: "smoker" });
  const { subgroups } = dataset.methods.weighted;
  expect(subgroups.map(({ level }) => level)).toEqual(["(missing)", "no", "yes"]);
  const smokers = rows.filter(
    ({ method, row }) => method === "weighted" && patients[row - 1].smoker === "yes",
  );
  const relapsed = smokers.filter((row) => row.class === "yes");
  expect(subgroups[2].counts).toEqual([smokers.length - relapsed.length, relapsed.length]);
  expect(subgroups[2].risk.intervals.sensitivity.value).toBeCloseTo(
    mean(relapsed.map(({ predicted }) => Number(predicted === "yes"))),
    9,
  );
  expect(resultTables(report).map(({ title }) => title)).toContain("weighted by smoker");

  // Long enough to be scored in several batches.
  const fresh = clinic(5000, 2);
  const model = await train(clinic(), { ...small, method: "weighted" });
  const { evaluation, probabilities } = await predict(model, fresh, { subgroup: "smoker" });
  const errors = csvRows(await fresh.text()).map(({ smoker, relapse }, row) => ({
    smoker,
    error: (probabilities[row] - Number(relapse === "yes")) ** 2,
  }));
  expect(evaluation.brier.mean).toBeCloseTo(mean(errors.map(({ error }) => error)), 9);
  expect(evaluation.subgroups[2].risk.brier).toBeCloseTo(
    mean(errors.filter(({ smoker }) => smoker === "yes").map(({ error }) => error)),
    9,
  );
  expect((await refusalOf(predict(model, fresh, { subgroup: "ward" }))).code).toBe("unknown-column");
  expect((await refusalOf(compare(clinic(), { subgroup: "bmi" }))).message).toMatch(/"bmi" has more than 50/);
});

test("the default comparison of a small table is repeated, unless the settings or the folds forbid it", async () => {
  const repeatsOf = async (file, options = {}) =>
    (await compare(file, { ...small, c: [1], gamma: [1], repeats: undefined, ...options })).datasets[0]
      .repeats;
  const methods = ["svc", "weighted", "bs", "smote", "logistic"];
  expect(await repeatsOf(clouds(), { methods })).toBe(3);
  expect(await repeatsOf(clouds(), { methods, repeats: 1 })).toBe(1);
  expect(await repeatsOf(clouds(), { methods: methods.slice(1) })).toBe(1);
  expect(await repeatsOf(clouds({ sizes: { common: 480, rare: 30 } }), { methods })).toBe(1);
  const lines = (await clouds().text()).trim().split("\n");
  const folded = lines.map((line, at) => `${at === 0 ? "part" : at % 3},${line}\n`).join("");
  expect(await repeatsOf(folded, { methods, foldColumn: "part" })).toBe(1);
});

test("few events for the predictors are part of the verdict", async () => {
  const few = await compare(clouds({ sizes: { common: 90, rare: 12 }, gap: 3 }), quick);
  expect(verdict(few).join(" ")).toMatch(/only 12 "rare" rows for 3 predictor parameters/);
  expect(codesOf((await compare(clouds(), quick)).datasets[0])).not.toContain("few-events");
});

test("a cost ratio is what methods are tuned and judged by", async () => {
  const { report, dataset, rows } = await withPredictions(clouds(), { costRatio: 4 });
  const own = rows.filter(({ method }) => method === "svc");
  const cost = own.reduce(
    (sum, row) => sum + (row.class === row.predicted ? 0 : row.class === "rare" ? 4 : 1),
    0,
  );
  expect(dataset.methods.svc.savings.mean).toBeCloseTo(1 - cost / (4 * 30), 9);
  expect(own.filter(({ predicted, probability }) => (predicted === "rare") !== probability > 1 / 5)).toEqual(
    [],
  );
  expect(verdict(report).join(" ")).toMatch(
    /at Savings \d.*against 120 for flagging no row and 90 for flagging every row/,
  );
  const byGm = (await compare(clouds(), quick)).datasets[0].methods.svc;
  expect(dataset.methods.svc.grid[0].score).not.toBe(byGm.grid[0].score);
  expect(byGm).not.toHaveProperty("savings");
});

test("a budget is judged on each fold's top rows", async () => {
  const { dataset, rows } = await withPredictions(clouds(), { flagShare: 0.2 });
  for (const { fold, captured } of dataset.methods.svc.folds) {
    const tested = rows.filter((row) => row.method === "svc" && Number(row.fold) === fold);
    const top = tested.toSorted((a, b) => b.score - a.score).slice(0, 8);
    expect(captured).toBeCloseTo(top.filter((row) => row.class === "rare").length / 10, 9);
  }
});

test.each([
  [{ costRatio: 4, flagShare: 0.1 }, /cost-ratio or flag-share/],
  [{ costRatio: 4, metric: "auc" }, /Leave out metric/],
  [{ flagShare: 5 }, /0\.05 for 5%/],
])("%j is refused", async (options, message) => {
  await expect(compare(clouds(), options)).rejects.toThrow(message);
});
