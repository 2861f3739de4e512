import { compare, looksLikeScores, parseReport, rank, readTable, resultTables, verdict } from "kernel-smote";
import { expect, test } from "vitest";
import { clouds, input, readText, small, withoutTiming } from "./support";

test.each([
  ["acc", [1.45, 2.4, 2.15], 2.88, /^No difference/],
  ["gm", [2.55, 2.4, 1.05], 19.35, /^bks ranks first over 10 data sets, clearly ahead of bs and svc\.$/],
  ["ms", [2.65, 2.3, 1.05], 21.77, /clearly ahead of bs and svc\.$/],
])("the paper's %s scores give its ranks and tests", async (metric, [svc, bs, bks], f, headline) => {
  const report = await rank(input(`scores-paper-${metric}.csv`));
  expect(report.ranking.score).toMatchObject({
    meanRanks: { svc: expect.closeTo(svc, 9), bs: expect.closeTo(bs, 9), bks: expect.closeTo(bks, 9) },
    friedman: { f: expect.closeTo(f, 2), criticalF: expect.closeTo(3.55, 2) },
    criticalDifference: expect.closeTo(1.048, 3),
  });
  expect(verdict(report)[0]).toMatch(headline);
});

test("ties share their mean rank in any order of the columns", async () => {
  const text = readText(input("scores-tied.csv"));
  for (const table of [text, text.replace(/^(.*?),(.*?),(.*?),(.*?)$/gm, "$1,$4,$2,$3")]) {
    const { meanRanks, friedman } = (await rank(table)).ranking.score;
    expect(meanRanks).toEqual({ A: 2.375, B: 2.375, C: 1.25 });
    expect(friedman.chi2).toBeCloseTo(3.375, 9);
  }
});

test("the same order everywhere gives an unbounded F, and joins only neighbours", async () => {
  const table = await readTable(input("scores-same-order.csv"));
  expect((await rank(table)).ranking.score).toMatchObject({
    friedman: { chi2: expect.closeTo(20, 9), f: null },
    criticalDifference: expect.closeTo(1.048, 3),
    cliques: [
      ["A", "B"],
      ["B", "C"],
    ],
  });
  const reversed = await rank(table, { lowerIsBetter: true });
  expect(reversed.ranking.score.meanRanks).toEqual({ A: 3, B: 2, C: 1 });
  expect(resultTables(reversed)[0].rows[0].map(({ mark }) => mark)).toEqual([
    undefined,
    undefined,
    "second",
    "best",
  ]);
});

test("a method called __proto__ is ranked and saved like any other", async () => {
  const report = parseReport(JSON.stringify(await rank("set,__proto__,constructor\na,0.9,0.1\nb,0.8,0.2\n")));
  expect(Object.entries(report.ranking.score.meanRanks)).toEqual([
    ["__proto__", 1],
    ["constructor", 2],
  ]);
});

test("a table of scores is told from a data set", async () => {
  expect(looksLikeScores(await readTable(input("scores-tied.csv")))).toBe(true);
  expect(looksLikeScores(await readTable(input("clean.csv")))).toBe(false);
  expect(looksLikeScores(await readTable("id,x,y\na,0.5,0\nb,0.7,1\nc,0.1,0\nd,0.9,1\n"))).toBe(false);
});

test("reports made apart rank as one run does", async () => {
  const files = [1, 2, 3].map((seed) => clouds({ seed, name: seed === 3 ? "clouds-1" : undefined }));
  const reports = await Promise.all(files.map((file) => compare(file, small)));
  const saved = reports.map((report) => new Blob(["\ufeff", JSON.stringify(report)]));
  const together = withoutTiming(await compare(files, small));
  expect(withoutTiming(await rank(reports))).toEqual(together);
  expect(withoutTiming(await rank(saved))).toEqual(together);
});

test("reports that cannot be ranked together are refused", async () => {
  const options = { ...small, methods: ["svc", "bs"] };
  const first = await compare(clouds(), options);
  const withOther = async (changes) =>
    rank([first, await compare(clouds({ seed: 2 }), { ...options, ...changes })]);
  await expect(withOther({ seed: 7 })).rejects.toThrow(/seed is 0 for "clouds-1" and 7 for "clouds-2"/);
  await expect(withOther({ maxTrain: 40 })).rejects.toThrow(/max-train is unset/);
  await expect(rank([first, first])).rejects.toThrow(/given twice/);
  await expect(rank([input("scores-tied.csv"), input("scores-same-order.csv")])).rejects.toThrow(
    /into one table/,
  );
  expect((await withOther({ methods: ["bs", "svc"], workers: 1 })).datasets).toHaveLength(2);
});

test("reports and another tool's scores are ranked together, by the data sets' names", async () => {
  const files = [1, 2, 3].map((seed) => clouds({ seed }));
  const report = await compare(files, { ...small, methods: ["svc", "weighted"] });
  const theirs = "set,mine\nCLOUDS-3,1.5\nclouds-1.csv,99.5\nclouds-2,99\n";
  const joined = await rank([theirs, report], { metric: "auc", control: "mine" });
  const { svc, weighted } = report.datasets[0].methods;
  expect(joined.scoreTable.rows[0]).toEqual({
    name: "clouds-1",
    scores: [100 * svc.auc.mean, 100 * weighted.auc.mean, 99.5],
  });
  expect(joined.ranking.score.meanRanks.mine).toBeCloseTo(5 / 3, 9);
  expect(joined.ranking.score.control).toMatchObject({ method: "mine", named: true });
  expect(verdict(parseReport(JSON.stringify(joined)))[0]).toMatch(/by AUC over 3 data sets/);

  await expect(rank([report, theirs.replace("clouds-2", "other")])).rejects.toThrow(
    /no row for "clouds-2"\. No report has "other"/,
  );
  await expect(rank([report, theirs.replace("mine", "svc")])).rejects.toThrow(/another heading/);
  await expect(rank([report, theirs], { control: "bks" })).rejects.toThrow(/one of svc, weighted, mine/);
});

test("two methods go by Wilcoxon's signed ranks, and a named control by Holm's test", async () => {
  const rows = [2, 3, 4, 5, 6, 7, 8, -1].map((lead, at) => `d${at},${80.5 + lead},80.5\n`);
  expect(verdict(await rank(`set,A,B\n${rows.join("")}`))).toEqual([
    "A is clearly ahead of B over 8 data sets.",
    "Mean ranks, where 1 is best: A 1.13 and B 1.88.",
    "A won on 7, tied on 0 and lost on 1. Wilcoxon's signed ranks give T = 1 (p = 0.016).",
  ]);
  const report = await rank(input("scores-paper-gm.csv"), { control: "bs" });
  expect(verdict(report).at(-1)).toBe("By Holm's test, the control bs is clearly behind bks.");
  // z = (1.05 − 2.4) / √0.2, and its p of 0.0025 is the smaller of two.
  expect(
    resultTables(report)[2]
      .rows[0].slice(4, 6)
      .map(({ text }) => text),
  ).toEqual(["-3.02", "0.005"]);
});
