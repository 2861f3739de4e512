// The files in saved/ were written by the release that introduced their format. Every later one must open them.
import { readdirSync } from "node:fs";
import { commandLine, parseModel, parseReport, predict, rank, resultTables, verdict } from "kernel-smote";
import { expect, test } from "vitest";
import { input, keptFile, readText } from "./support";

const kept = (folder, name) => readText(keptFile(`1/${folder}/${name}`));
const closeTo = (values) => values && values.map((value) => expect.closeTo(value, 5));

test.each(readdirSync(keptFile("1/reports")))("the version 1 report %s opens whole", (name) => {
  const report = parseReport(kept("reports", name));
  expect(report).toMatchObject({ ...JSON.parse(kept("reports", name)), version: 2 });
  expect(parseReport(JSON.stringify(report))).toEqual(report);
  expect(JSON.stringify([verdict(report), resultTables(report), commandLine(report)])).not.toMatch(
    /undefined|NaN/,
  );
});

test("a version 1 report means what it meant", async () => {
  const report = parseReport(kept("reports", "study.json"));
  expect(report.settings).toMatchObject({ scaling: "standard", search: "full" });
  const { meanRanks, criticalDifference } = report.ranking.gm;
  expect((await rank([report])).ranking.gm).toMatchObject({
    meanRanks,
    criticalDifference: expect.closeTo(criticalDifference, 6),
  });
  expect(verdict(parseReport(kept("reports", "quick-groups.json"))).join(" ")).toMatch(/quick run/i);
});

test.each(readdirSync(keptFile("1/models")))(
  "the version 1 model %s opens whole, and scores as it did",
  async (name) => {
    const saved = JSON.parse(kept("models", name));
    const model = parseModel(kept("models", name));
    const { stages, ...rest } = saved;
    expect(model).toMatchObject({ ...rest, version: 2, checksum: {} });
    expect(model.classifier).toHaveLength(stages.length);
    expect(model).not.toHaveProperty("stages");

    const then = JSON.parse(kept("scores", name));
    for (const form of [saved, parseModel(JSON.stringify(model))]) {
      const { predicted, scores, probabilities } = await predict(form, input(then.file));
      expect(predicted).toEqual(then.predicted);
      expect([...scores]).toEqual(closeTo(then.scores));
      expect(probabilities && [...probabilities]).toEqual(closeTo(then.probabilities));
    }
  },
);
