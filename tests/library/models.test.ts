import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  catalogue,
  importance,
  parseModel,
  predict,
  predictCsv,
  readTable,
  train,
  withThreshold,
} from "kernel-smote";
import { beforeAll, describe, expect, test } from "vitest";
import { csvLine } from "../../wasm/src/text/csv";
import { clouds, codesOf, input, readText, refusalOf, run, scratchFolder, small } from "./support";

async function scoredCsv(model, file, options = {}) {
  let text = "";
  const summary = await predictCsv(model, file, { ...options, write: (chunk) => (text += chunk) });
  return { ...summary, lines: text.trimEnd().split("\n") };
}

describe("every method with every kernel", () => {
  // With gaps in numbers and in a category, and a level that training never saw.
  const newRows = readText(input("clean.csv"))
    .replace(",EU,", ",Mars,")
    .replace(",none,", ",,")
    .replace(",41,", ",,");
  let trained;
  beforeAll(async () => {
    const table = await readTable(input("clean.csv"));
    trained = [];
    for (const { name: method, takesKernel } of catalogue.methods) {
      for (const { name: kernel } of catalogue.kernels.slice(0, takesKernel ? undefined : 1)) {
        const model = await train(table, {
          method,
          kernel,
          c: [1],
          gamma: [0.01, 0.1],
          nu: [0.2],
          innerFolds: 2,
        });
        trained.push({ model, scores: [...(await predict(model, newRows)).scores] });
      }
    }
  });

  async function scoresFrom(program, args) {
    const cwd = scratchFolder();
    writeFileSync(
      join(cwd, "models.json"),
      JSON.stringify(trained.map(({ model }) => JSON.stringify(model))),
    );
    writeFileSync(join(cwd, "new.csv"), newRows);
    const { stdout, stderr } = await run(program, [...args, join(cwd, "models.json"), join(cwd, "new.csv")]);
    expect(stderr).toBe("");
    return JSON.parse(stdout);
  }

  test("scores the same when saved and loaded in a fresh process", async () => {
    const script = `
      import { readFileSync } from "node:fs";
      import { parseModel, predict } from "kernel-smote";
      const scores = [];
      for (const text of JSON.parse(readFileSync(process.argv[1], "utf8")))
        scores.push([...(await predict(parseModel(text), process.argv[2])).scores]);
      console.log(JSON.stringify(scores));`;
    expect(await scoresFrom(process.execPath, ["--input-type=module", "-e", script])).toEqual(
      trained.map(({ scores }) => scores),
    );
  });
});

test.each(["ovo", "ova", "tree"] as const)("%s saves a model of several classes", async (multiclass) => {
  const shape = { sizes: { a: 40, b: 20, c: 12 }, gap: 6 };
  const model = parseModel(JSON.stringify(await train(clouds(shape), { ...small, multiclass })));
  const { evaluation, probabilities, scores } = await predict(model, clouds({ ...shape, seed: 2 }));
  expect(evaluation.metrics.gm).toBeGreaterThan(0.9);
  expect([scores.length, probabilities]).toEqual([72, null]);
  expect(() => withThreshold(model, 1)).toThrow(/two classes/);
});

test("the threshold moves the predictions, and the model still opens", async () => {
  const model = await train(clouds(), small);
  const { threshold } = model.operatingPoints.find(
    ({ specificity, sensitivity }) => specificity > 0.95 && sensitivity > 0,
  );
  const moved = parseModel(JSON.stringify(withThreshold(model, threshold)));
  const [before, after] = [await predict(model, clouds()), await predict(moved, clouds())];
  expect(after.scores).toEqual(before.scores);
  expect(after.predicted).toEqual([...after.scores].map((score) => (score > threshold ? "rare" : "common")));
  expect(after.counts).not.toEqual(before.counts);
  expect((await predict(model, clouds(), { threshold })).predicted).toEqual(after.predicted);
});

test("probabilities rise with the score and keep the real balance, even after a quick run", async () => {
  const sizes = { common: 1800, rare: 200 };
  const model = await train(clouds({ sizes }), { ...small, maxTrain: 400 });
  const { scores, probabilities } = await predict(model, clouds({ sizes, seed: 2 }));
  const inOrder = [...scores.keys()].sort((a, b) => scores[a] - scores[b]).map((row) => probabilities[row]);
  expect(inOrder).toEqual(inOrder.toSorted((a, b) => a - b));
  expect(Math.abs(probabilities.reduce((sum, p) => sum + p) / 2000 - 0.1)).toBeLessThan(0.03);
});

test("a model keeps only the commonest levels of a category, and still reads them", async () => {
  const town = (row) => (row < 30 ? `hamlet ${row}` : `town ${row % 50}`);
  const isRare = (row) => row >= 30 && row % 50 < 10;
  const rows = Array.from({ length: 430 }, (_, row) => `${town(row)},${isRare(row) ? "yes" : "no"}`);
  const text = ["town,class", ...rows].join("\n");
  const model = await train(text, { method: "svc", c: [10], gamma: [0.01] });
  expect(model.columns[0].levels).toHaveLength(50);
  expect(JSON.stringify(model)).not.toContain("hamlet");
  const { predicted } = await predict(model, text);
  expect(predicted).toEqual(rows.map((_, row) => (isRare(row) ? "yes" : "no")));
});

test("importance finds the columns that carry the class", async () => {
  const columns = await importance(clouds({ gap: 2 }), small);
  expect(columns.map(({ name }) => name)).toEqual(["x", "y", "z"]);
  expect(Math.abs(columns[2].importance)).toBeLessThan(0.03);
});

describe("predictions as CSV", () => {
  let model;
  beforeAll(async () => {
    model = await train(clouds(), small);
  });

  test("a long file comes out whole and in order, however slow the writer", async () => {
    const text = await clouds({ seed: 2, sizes: { common: 50_000, rare: 10_000 } }).text();
    const chunks = [];
    const write = (chunk) =>
      new Promise((resolve) => setTimeout(() => resolve(chunks.push(chunk)), chunks.length % 3));
    const { rows, evaluation } = await predictCsv(model, text, { write, workers: 3 });
    const { scores, predicted, probabilities } = await predict(model, await readTable(text), { workers: 1 });
    const added = (row) =>
      row < 0 ? "predicted,score,probability" : [predicted[row], scores[row], probabilities[row]];
    const expected = text
      .trimEnd()
      .split("\n")
      .map((line, index) => `${line},${added(index - 1)}\n`);
    expect(chunks.join("") === expected.join("")).toBe(true);
    expect([rows, evaluation.rows]).toEqual([60_000, 60_000]);
    expect(chunks.length).toBeGreaterThan(20);
  });

  test("columns match by name, extra ones pass through as text, and a clashing name gives way", async () => {
    const plain = await predict(model, "x,y,z\n-1.5,2,0.25\n");
    const { lines, evaluation, ...summary } = await scoredCsv(
      model,
      'z,score,y,note,x\n0.25,007,2,"=1+1, ""a""",-1.5\n',
    );
    expect(lines).toEqual([
      "z,input_score,y,note,x,predicted,score,probability",
      `0.25,007,2,"'=1+1, ""a""",-1.5,rare,${plain.scores[0]},${plain.probabilities[0]}`,
    ]);
    expect([evaluation, codesOf(summary)]).toEqual([null, ["renamed-column"]]);
  });

  test("decimal commas come out as points", async () => {
    const { lines } = await scoredCsv(model, "x;y;z\n1,368;-2,5;0,25\n0,5;1,5;1\n");
    expect(lines).toEqual((await scoredCsv(model, "x,y,z\n1.368,-2.5,0.25\n0.5,1.5,1\n")).lines);
  });

  test("a missing column is refused by name", async () => {
    expect(await refusalOf(scoredCsv(model, "x,z\n1,2\n"))).toMatchObject({
      code: "missing-column",
      message: expect.stringContaining('"y"'),
    });
  });

  test("metrics that need a class which the file lacks are null", async () => {
    const { evaluation } = await predict(model, "x,y,z,class\n-1,2,0,rare\n2,0,0,RARE\n0,0,0,\n");
    expect(evaluation).toMatchObject({
      rows: 2,
      metrics: { acc: 0.5, gm: null, auc: null },
      recalls: [null, 0.5],
    });
  });

  test("a writer that fails stops the call with its error", async () => {
    const fault = new Error("disk full");
    const file = clouds({ sizes: { common: 20_000 } });
    expect(await refusalOf(predictCsv(model, file, { write: () => Promise.reject(fault) }))).toBe(fault);
  });
});

test("no cell can run as a formula, and numbers stay as they are", () => {
  expect(csvLine(["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", " =A1", "a;=1"])).toBe(
    `'=1+1,'+cmd|x,'-2+3,'@SUM(A1),' =A1,"a;=1"`,
  );
  expect(csvLine(["-1.5", "-1e-7", "+3", "-12%", "-", "-1,200.5", -0.25])).toBe(
    '-1.5,-1e-7,+3,-12%,-,"-1,200.5",-0.25',
  );
});
