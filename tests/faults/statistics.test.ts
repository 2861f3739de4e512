import { compare, pairsTable, predict, rank, train, verdict } from "kernel-smote";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { clouds, csvRows, readText, small } from "../library/support";

const fault = (name) => fromRoot("tests/faults/numbers", name);
const claim = /clearly (ahead|beats the)|more than noise|wins/;

test("three methods on three data sets get the exact p", async () => {
  const report = await rank(fault("rank-3x3.csv"));
  expect(report.ranking.score.friedman).toMatchObject({
    f: expect.closeTo(7, 9),
    p: expect.closeTo(7 / 36, 9),
  });
  expect(verdict(report).join(" ")).toMatch(/^No difference.*F is 7\.00 \(exact p = 0\.194\)/);
});

test.each([[["svc", "weighted", "bs", "bks"]], [["weighted"]]])(
  "three rare rows of noise support no claim for %j",
  async (methods) => {
    const report = await compare(fault("noise-3-rare.csv"), { methods, scaling: "standard" });
    const [{ chance, tests }] = report.datasets;
    expect(verdict(report)[0]).toBe("No method clearly beats chance on this data.");
    expect(verdict(report).join(" ")).not.toMatch(claim);
    for (const { low, high } of Object.values(chance)) expect(high - low).toBeGreaterThan(0.5);
    for (const { p } of Object.values(tests).flat()) expect(p).toBeGreaterThan(0.05);
  },
);

test("on noise, a method that merely calls more rows positive is not ahead", async () => {
  const files = [1, 2, 3, 4, 5, 6].map((seed) => clouds({ seed, gap: 0, sizes: { common: 150, rare: 30 } }));
  const report = await compare(files, { ...small, c: [1], gamma: [0.1], methods: ["svc", "weighted"] });
  expect(report.ranking.gm.control.tests[0].wilcoxon.p).toBeLessThan(0.05);
  expect(verdict(report)[0]).toBe("No method clearly beats chance over 6 data sets.");
  expect(verdict(report).join(" ")).not.toMatch(claim);
  const [dataset] = report.datasets;
  expect(dataset.tests.gm[0].pAdjusted).toBeLessThan(0.05);
  expect(pairsTable(dataset, "gm").rows[0].at(-1).text).toBe("no");
});

test.each(["standard", "robust"])(
  "one 999 does not flatten the probabilities under %s scaling",
  async (scaling) => {
    const file = fault("one-999.csv");
    const { probabilities } = await predict(
      await train(file, { method: "weighted", kernel: "linear", scaling }),
      file,
    );
    const classes = csvRows(readText(file)).map((row) => row.class);
    const meanOf = (label) => {
      const own = probabilities.filter((_, row) => classes[row] === label);
      return own.reduce((sum, value) => sum + value) / own.length;
    };
    expect(meanOf("neg")).toBeLessThan(0.09);
    expect(Math.abs(meanOf("pos") - 0.63)).toBeLessThan(0.1);
  },
);
