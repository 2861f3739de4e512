import { datasetVerdict, pairsTable, parseReport } from "kernel-smote";
import { expect, test } from "vitest";
import { marked } from "../../wasm/src/report/cells";
import { keptFile, readText } from "./support";

/** A data set on which bks has a GM of 80% and svc of 70%, with the tests' outcomes as given. */
function datasetWith({ pAdjusted, chance = 0.001, difference = -0.1 }) {
  const [dataset] = parseReport(readText(keptFile("1/reports/study.json"))).datasets;
  const { svc, bks } = dataset.methods;
  [svc.gm.mean, bks.gm.mean] = [0.8 + difference, 0.8];
  bks.confusion = [
    [160, 20],
    [6, 54],
  ];
  dataset.repeats = 2;
  dataset.classes = [
    { label: "no", count: 90 },
    { label: "yes", count: 30 },
  ];
  dataset.tests.gm = [
    { a: "svc", b: "bks", difference, low: -0.15, high: -0.05, t: -4, p: pAdjusted, pAdjusted },
  ];
  dataset.chance.svc.pAdjusted = dataset.chance.bks.pAdjusted = chance;
  return dataset;
}

test("a clear lead is given with its interval, and in counts", () => {
  const dataset = datasetWith({ pAdjusted: 0.01 });
  expect(datasetVerdict(dataset, "gm")).toEqual([
    "Borderline Kernel SMOTE (bks) did best, at GM 80.0%, and its lead is more than noise.",
    "bks leads svc by 10.0 points (95% interval 5.0 to 15.0; adjusted p = 0.010).",
    'On held-out rows, bks found 27 of the 30 "yes" rows and missed 3, with 10 false alarms among the other 90 (the mean of 2 repeats).',
    "Advice: keep bks. It scored highest, and each simpler method falls measurably short of it, in this score or in AUC.",
  ]);
  expect(pairsTable(dataset, "gm").rows[0].map(({ text }) => text)).toEqual([
    "svc",
    "10.0",
    "5.0",
    "15.0",
    "0.010",
    "yes",
  ]);
});

test.each([
  [
    { pAdjusted: 0.06 },
    /^Borderline Kernel SMOTE \(bks\) scored highest, at GM 80.0%, but with no clear difference from svc/,
  ],
  [{ pAdjusted: 1, difference: 0 }, /^svc and bks tied for best/],
  [{ pAdjusted: 0.01, chance: 0.2 }, /^No method clearly beats chance/],
])("no winner is declared at %j", (outcome, headline) => {
  expect(datasetVerdict(datasetWith(outcome), "gm")[0]).toMatch(headline);
});

test.each([
  [[1, 3, 2], "- best second"],
  [[0.3, 0.1 + 0.2, 0.1], "best best second"],
  [[1, 2], "- best"],
  [[2, 2, 2], "- - -"],
])("%j is marked %s", (values, marks) => {
  const cells = marked(values.map((value) => ({ text: "", value })));
  expect(cells.map(({ mark = "-" }) => mark).join(" ")).toBe(marks);
});

/** `leads` gives, for each other method, the best one's lead in GM and whether that is clear. */
function verdictOn(best, leads, notes = []) {
  const dataset = datasetWith({ pAdjusted: 1 });
  const { bks } = dataset.methods;
  const scoring = (mean) => ({ ...bks, gm: { mean, sd: 0 } });
  dataset.methods = { [best]: scoring(0.8) };
  dataset.notes = notes;
  dataset.tests.auc = [];
  dataset.tests.gm = Object.entries<[number, boolean]>(leads).map(([b, [difference, clear]]) => {
    dataset.methods[b] = scoring(0.8 - difference);
    const p = clear ? 0.01 : 0.5;
    return { a: best, b, difference, low: clear ? 0.01 : -0.02, high: 0.2, t: 1, p, pAdjusted: p };
  });
  return datasetVerdict(dataset, "gm");
}

test.each([
  [
    "bks",
    { logistic: [0.1, true], trees: [0.05, true] },
    /bks, clearly beats the baselines: trees by 5.0 points/,
    "bks",
  ],
  [
    "bks",
    { logistic: [0.1, true], trees: [0.01, false], weighted: [0.02, false] },
    /beats the baseline logistic by 10.0 points, but not every/,
    "weighted",
  ],
  [
    "bks",
    { logistic: [0.0002, false] },
    /does not clearly beat the baseline: it leads logistic by less than 0.1/,
    "logistic",
  ],
  [
    "trees",
    { logistic: [0.1, true], bks: [0.06, true] },
    /A baseline wins: trees clearly beats the best SVM, bks/,
    "trees",
  ],
  [
    "bks",
    { logistic: [0, false], trees: [0.01, false] },
    /it is level with logistic and it leads trees by 1.0/,
    "logistic",
  ],
  ["logistic", { bks: [0.01, false] }, /No SVM beats the baselines/, "logistic"],
])(
  "%s over %j is set against the baselines, and the simplest equal is advised",
  (best, leads, finding, kept) => {
    const sentences = verdictOn(best, leads);
    expect(sentences.join(" ")).toMatch(finding);
    expect(sentences.at(-1)).toMatch(`Advice: keep ${kept}.`);
  },
);

test("a headline note opens the verdict, a caveat comes before the advice, and a routine note stays out", () => {
  const notes = [undefined, "caveat", "headline"].map((rank) => ({
    code: "note",
    rank,
    message: `A ${rank}.`,
  }));
  const sentences = verdictOn("bks", { svc: [0.1, true] }, notes);
  expect([sentences[0], sentences.at(-2)]).toEqual(["A headline.", "A caveat."]);
  expect(sentences.at(-1)).toMatch(/^Advice: settle the warning above first/);
  expect(sentences).not.toContain("A undefined.");
});
