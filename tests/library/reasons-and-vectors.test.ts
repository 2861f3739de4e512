import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseModel, predict, predictCsv, train } from "kernel-smote";
import { expect, test } from "vitest";
import { clouds, codesOf, command, input, keptFile, readText, scratchFolder } from "./support";

const oneCell = { method: "weighted", c: [1], gamma: [0.1], innerFolds: 2 };

test("a row's reasons are the columns that set it apart", async () => {
  // The class is the town's, and most towns are too rare to be kept.
  const town = (row) => (row < 60 ? `hamlet ${row}` : row % 4 === 0 ? "York" : "Zug");
  const rows = Array.from(
    { length: 400 },
    (_, row) => `${town(row)},${row % 7},${town(row) === "York" ? "yes" : "no"}`,
  );
  const model = await train(["town,noise,class", ...rows].join("\n"), { ...oneCell, categories: ["town"] });
  const file = "town,noise\nYork,5\nZug,3\n";
  const { reasons, scores, highest } = await predict(model, file, { why: 5 });
  expect(reasons.map((row) => row.map(({ column }) => column))).toEqual([["town", "noise"], []]);
  // The second row is the typical one, and with two columns the effects add up exactly.
  expect(reasons[0][0].effect + reasons[0][1].effect).toBeCloseTo(scores[0] - scores[1], 9);
  expect(highest[0]).toEqual({ row: 1, predicted: "yes", score: scores[0], reasons: reasons[0] });

  let text = "";
  await predictCsv(model, file, { why: 1, write: (chunk) => (text += chunk) });
  expect(text.split("\n").map((line) => line.split(",").slice(-2).join())).toEqual([
    "reason_1,effect_1",
    `town,${reasons[0][0].effect}`,
    ",",
    "",
  ]);
  expect((await predict(model, file)).reasons).toBeNull();
});

test("a model of format 1 gives reasons too, and the same scores", async () => {
  const model = parseModel(readText(keptFile("1/models/bks.json")));
  const { reasons, scores } = await predict(model, input("clean.csv"), { why: 2 });
  expect(reasons.every(([first, second]) => Math.abs(first.effect) >= Math.abs(second.effect))).toBe(true);
  expect(scores).toEqual((await predict(model, input("clean.csv"))).scores);
});

test("fewer vectors make a smaller model that ranks new rows as well, and say what they cost", async () => {
  const sizes = { common: 450, rare: 150 };
  const full = await train(clouds({ sizes, gap: 1 }), oneCell);
  const small = parseModel(
    JSON.stringify(await train(clouds({ sizes, gap: 1 }), { ...oneCell, vectors: 20 })),
  );
  expect(small.reduction).toMatchObject({ before: full.tuning[0].supportVectors, after: 20, rows: 120 });
  expect(small.classifier[0].vectors.length).toBeLessThan(full.classifier[0].vectors.length / 10);
  const aucOf = async (model) =>
    (await predict(model, clouds({ sizes, gap: 1, seed: 2 }))).evaluation.metrics.auc;
  expect(await aucOf(small)).toBeGreaterThan((await aucOf(full)) - 0.005);

  const unchanged = await train(clouds({ sizes, gap: 1 }), { ...oneCell, vectors: 1000 });
  expect([unchanged.classifier, codesOf(unchanged)]).toEqual([full.classifier, ["few-vectors"]]);
});

test("the command prints the cost", async () => {
  const [file, out] = ["data.csv", "model.json"].map((name) => join(scratchFolder(), name));
  writeFileSync(file, await clouds().text());
  const { stdout } = await command(
    "train",
    file,
    "--out",
    out,
    "--vectors",
    "5",
    "--c",
    "1",
    "--gamma",
    "0.1",
  );
  expect(stdout).toMatch(/5 vectors in place of \d+\. On 24 held-out rows.*AUC from [\d.]+ to [\d.]+/);
});
