import { readFileSync } from "node:fs";
import { compare, predict, train } from "kernel-smote";
import { expect, test } from "vitest";

const file = (name) => new File([readFileSync(new URL(`numbers/${name}`, import.meta.url))], name);

async function aucs(name, options = {}) {
  const { datasets } = await compare(file(name), { methods: ["weighted", "adaptive"], ...options });
  return Object.values(datasets[0].methods).map(({ auc }) => auc.mean);
}

test.each([
  ["rare-levels.csv", 0.89],
  ["informative-gaps.csv", 0.84],
  ["one-wild-value.csv", 0.92],
])("%s has an AUC of about %f, which z-scores fall far short of", async (name, right) => {
  for (const auc of await aucs(name)) expect(Math.abs(auc - right)).toBeLessThan(0.035);
  const [standard] = await aucs(name, { methods: ["weighted"], scaling: "standard" });
  expect(standard).toBeLessThan(right - 0.08);
});

test.each(["robust", "rank", "standard"] as const)(
  "a column that varies only by rounding is constant under %s scaling",
  async (scaling) => {
    const options = { method: "weighted", c: [10], gamma: [0.1], scaling };
    const scored = async (more) =>
      predict(await train(file("rounding-train.csv"), { ...options, ...more }), file("rounding-new.csv"));
    const [withIt, without] = [await scored({}), await scored({ ignore: ["share_sum"] })];
    expect(withIt.scores).toEqual(without.scores);
    expect(new Set(withIt.predicted).size).toBe(2);
  },
);
