import {
  catalogue,
  commandLine,
  parseModel,
  parseReport,
  predict,
  resultTables,
  train,
  verdict,
} from "kernel-smote";
import { expect, test } from "vitest";
import { sealModel } from "../../wasm/src/model/file";
import { seededRandom } from "../../web/samples/synthetic-table";
import { clouds, input, keptFile, readText, small } from "./support";

const reportText = readText(keptFile("1/reports/study.json"));
const modelText = readText(keptFile("1/models/bks.json"));

/** A copy of `value` with one part, at any depth, removed or replaced. */
function mutated(value, random) {
  const choose = (items) => items[Math.floor(random.uniform() * items.length)];
  const keys = typeof value === "object" && value ? Object.keys(value) : [];
  if (keys.length === 0 || random.uniform() < 0.1) {
    return choose([undefined, null, -1, -2, 0, 1, 7, 0.5, 2 ** 31, 1e300, "", "AAAA", [], {}]);
  }
  const key = choose(keys);
  const copy = Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: mutated(value[key], random) });
  return Array.isArray(copy) ? copy.filter((item) => item !== undefined) : copy;
}

test.each([
  ["report", parseReport, reportText, modelText],
  ["model", parseModel, modelText, reportText],
])("a %s that is cut short, newer or something else is refused clearly", (kind, parse, text, other) => {
  expect(() => parse(text.slice(0, text.length / 2))).toThrow(/cut short/);
  expect(() => parse(JSON.stringify({ ...JSON.parse(text), version: 3 }))).toThrow(
    /version 3.*newer kernel-smote/,
  );
  for (const wrong of [other, "null", "[]"]) expect(() => parse(wrong)).toThrow(`not a kernel-smote ${kind}`);
});

test("a damaged report is refused, or can still be shown", () => {
  const random = seededRandom(1);
  const formats = [JSON.parse(reportText), parseReport(reportText)];
  const outcomes = Array.from({ length: 500 }, (_, round) => {
    try {
      const opened = parseReport(JSON.stringify(mutated(formats[round % 2], random) ?? null));
      for (const show of [verdict, resultTables, commandLine]) show(opened);
      return "shown";
    } catch (error) {
      return error.code ?? error.stack;
    }
  });
  expect(new Set(outcomes).add("newer-report")).toEqual(new Set(["shown", "bad-report", "newer-report"]));
});

test("a report opens whichever options its release had", () => {
  const report = parseReport(reportText);
  const { exhaustive, ...fewer } = report.settings;
  for (const settings of [fewer, { ...fewer, exhaustive, laterOption: 3, multiclass: "later" }]) {
    expect(parseReport(JSON.stringify({ ...report, settings })).settings).toEqual(settings);
  }
});

test("any change to a model is refused, and white space is no change", async () => {
  const random = seededRandom(2);
  const model = parseModel(JSON.stringify(JSON.parse(modelText), null, 4));
  for (const saved of [JSON.parse(modelText), model]) {
    for (let round = 0; round < 250; round++) {
      const text = JSON.stringify(mutated(saved, random) ?? null);
      if (text !== JSON.stringify(saved)) expect(() => parseModel(text)).toThrow(/model/);
    }
  }
  await expect(predict({ ...model, threshold: 5 }, input("clean.csv"))).rejects.toThrow(
    /threshold was altered/,
  );
  await expect(predict(null, input("clean.csv"))).rejects.toThrow(/not a kernel-smote model/);
});

test("a damaged model with a matching checksum never crashes the module", async () => {
  const random = seededRandom(3);
  const file = clouds({ sizes: { a: 12, b: 9, c: 9 } });
  const outcomes = new Set();
  for (const [index, multiclass] of (["ovo", "tree"] as const).entries()) {
    const model = await train(file, { ...small, multiclass, kernel: catalogue.kernels[2 * index].name });
    for (let round = 0; round < 200; round++) {
      const damaged = sealModel({ ...model, classifier: mutated(model.classifier, random) });
      outcomes.add(
        await predict(damaged, file).then(
          () => "scored",
          ({ code, message }) => (code === "internal" ? message : code),
        ),
      );
    }
  }
  expect(outcomes.add("kernel-overflow")).toEqual(new Set(["scored", "bad-model", "kernel-overflow"]));
});

test("a model of 20 MB loads and scores", async () => {
  const random = seededRandom(4);
  const names = Array.from({ length: 16_000 }, (_, column) => `g${column}`);
  const row = (rare) =>
    [...names.map(() => Math.floor(random.uniform() * 8) + rare), rare ? "rare" : "common"].join();
  const lines = [[...names, "class"].join(), ...Array.from({ length: 240 }, (_, index) => row(index % 2))];
  const options = { method: "svc", c: [0.001], gamma: [1e-4], innerFolds: 2, positive: "rare" };
  const text = JSON.stringify(await train(lines.join("\n"), options));
  expect(text.length).toBeGreaterThan(20e6);
  const { evaluation } = await predict(
    parseModel(text),
    [lines[0], row(0), row(1), row(0), row(1)].join("\n"),
  );
  expect(evaluation.metrics.auc).toBe(1);
});
