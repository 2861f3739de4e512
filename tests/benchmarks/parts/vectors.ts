import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { predict, predictCsv, readTable, train } from "kernel-smote";
import type { Part } from "../context.ts";
import { table } from "../print.ts";

const TEST_EVERY = 5;
const COPIES = 25;

async function cpuSeconds(work: () => Promise<unknown>): Promise<number> {
  const start = process.cpuUsage();
  await work();
  return process.cpuUsage(start).user / 1e6;
}

export const vectors: Part = async ({ data }) => {
  const path = data.named("large", "magic") ?? data.generated("big");
  const [header, ...lines] = readFileSync(path, "utf8").trimEnd().split("\n");
  const tested = lines.filter((_, line) => line % TEST_EVERY === 0);
  const trainingFile = [header, ...lines.filter((_, line) => line % TEST_EVERY !== 0)].join("\n");
  const longFile = [header, ...Array(COPIES).fill(tested).flat()].join("\n");
  const oneCell = { method: "weighted", c: [10], gamma: [0.1], search: "full" as const, innerFolds: 2 };
  const row = table(
    `Fewer vectors on ${basename(path, ".csv")}: weighted, C 10, γ 0.1, with every fifth row held out`,
    ["Vectors", "AUC", `CPU s: ${COPIES * tested.length} rows already read`, "from text", "from text to CSV"],
  );
  const longTable = await readTable(longFile);
  const full = await train(trainingFile, oneCell);
  const count = full.tuning[0].supportVectors;
  for (const model of [full, await train(trainingFile, { ...oneCell, vectors: Math.floor(count / 10) })]) {
    const { evaluation } = await predict(model, longTable);
    row(
      String(model.reduction?.after ?? count),
      (100 * evaluation.metrics.auc).toFixed(2),
      (await cpuSeconds(() => predict(model, longTable))).toFixed(2),
      (await cpuSeconds(() => predict(model, longFile))).toFixed(2),
      (await cpuSeconds(() => predictCsv(model, longFile, { write: () => undefined }))).toFixed(2),
    );
  }
};
