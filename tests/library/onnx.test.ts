import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { catalogue, exportOnnx, optionFields, parseModel, predict, readTable, train } from "kernel-smote";
import { env, InferenceSession, Tensor } from "onnxruntime-web";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../web/samples/synthetic-table";
import { command, input, keptFile, readText, scratchFolder } from "./support";

env.wasm.numThreads = 1;

const oneCell = { c: [1], gamma: [0.1], nu: [0.2], innerFolds: 2 };
const dayOf = (cell) => Date.parse(cell) / 86_400_000;

/** Skewed numbers, a date, an answer and categories, with gaps that tell something. Numbers are exact as floats. */
function tableOf(seed, classes, oddities = {}) {
  const random = seededRandom(seed);
  const pick = (choices) => choices[Math.floor(random.uniform() * choices.length)];
  return Array.from({ length: 120 }, (_, row) => {
    const label = (row % (classes + 1)) % classes;
    const gap = (share, cell) => (random.uniform() < share ? "" : cell);
    return {
      level: gap(0.1 + 0.1 * label, String(Math.round(16 * random.normal(label)) / 16)),
      income: String(Math.round(100 * Math.exp(random.normal(label % 2)))),
      seen: gap(0.05, `2024-0${1 + Math.floor(9 * random.uniform())}-15`),
      smoker: gap(0.1, pick(label === 1 ? ["Yes", "Yes", "No"] : ["Yes", "No", "No"])),
      région: gap(0.1, pick(["North", "South", "Île", "West", "East"].slice(label % 3, 3 + label))),
      score: pick(["x", ""]),
      class: "abcd"[label],
      ...oddities[row],
    };
  });
}

const csvOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values)].join("\n");
const newRows = tableOf(2, 2, {
  0: { région: "Mars" },
  1: { région: "NORTH", smoker: "TRUE" },
  2: { income: "99999", level: "-9" },
  3: { income: "", smoker: "maybe" },
});

async function runtimeOutputs(bytes, model, rows) {
  const session = await InferenceSession.create(bytes);
  const tensorOf = ({ name, type }) => {
    const cells = rows.map((row) => row[name]);
    if (type === "category" || type === "yes-no") return new Tensor("string", cells, [rows.length, 1]);
    return new Tensor("float32", Float32Array.from(cells, type === "date" ? dayOf : parseFloat), [
      rows.length,
      1,
    ]);
  };
  const feeds = model.columns.map((column) => [
    column.name === "score" ? "input_score" : column.name,
    tensorOf(column),
  ]);
  const outputs = await session.run(Object.fromEntries(feeds));
  await session.release();
  return outputs;
}

async function expectSame(model, rows = newRows, file = csvOf(rows)) {
  const own = await predict(model, file, { force: true });
  const { predicted, score, probability } = await runtimeOutputs(await exportOnnx(model), model, rows);
  // The core's kernel values are 32-bit floats.
  const gapTo = (found, expected) =>
    Math.max(
      ...expected.map((value, row) => Math.abs(value - found.data[row]) / Math.max(1, Math.abs(value))),
    );
  expect(gapTo(score, own.scores)).toBeLessThan(1e-3);
  expect(predicted.data).toEqual(own.predicted);
  if (own.probabilities) expect(gapTo(probability, own.probabilities)).toBeLessThan(1e-3);
  else expect(probability).toBeUndefined();
}

describe("ONNX Runtime gives the product's scores and labels", async () => {
  const roles = { target: "class", categories: ["score"] };
  const [two, four] = await Promise.all([2, 4].map((classes) => readTable(csvOf(tableOf(1, classes)))));
  const trained = (table, options) => train(table, { ...roles, ...oneCell, ...options });

  test.each(catalogue.methods.map(({ name }) => name))("for the method %s", async (method) => {
    await expectSame(await trained(two, { method, gamma: [0.01, 0.1] }));
  });

  test.each(catalogue.kernels.map(({ name }) => name))("for the kernel %s", async (kernel) => {
    await expectSame(await trained(two, { method: "bks", kernel }));
  });

  test.each(choicesOf("scaling"))("for the scaling %s", async (scaling) => {
    await expectSame(await trained(two, { method: "weighted", scaling }));
  });

  test.each(choicesOf("multiclass"))("for the scheme %s", async (multiclass) => {
    await expectSame(await trained(four, { method: "weighted", multiclass }));
  });

  const kernelFree = catalogue.methods.filter(({ takesKernel }) => !takesKernel).map(({ name }) => name);
  test.each(kernelFree)("for %s on several classes", async (method) => {
    await expectSame(await trained(four, { method }));
  });

  test("for the kernel term and stumps that adaptive fits to a long table", async () => {
    const rows = Array.from({ length: 26 }, (_, part) => tableOf(3 + part, 2)).flat();
    for (const row of rows) if (Number(row.income) % 400 < 40) row.class = "b";
    const model = await trained(csvOf(rows), { method: "adaptive" });
    expect(Object.keys(model.classifier[0].machines[0])).toContain("forest");
    await expectSame(model);
  });

  test("for a given tree, a moved threshold and fewer vectors", async () => {
    await expectSame(
      await trained(four, { method: "svc", multiclass: "tree", hierarchy: [["a", "b", "c"], "d"] }),
    );
    await expectSame(await trained(two, { method: "svc", threshold: -0.3, vectors: 12 }));
  });

  test.each(readdirSync(keptFile("1/models")).filter((name) => name.endsWith(".json")))(
    "for %s of format 1",
    async (name) => {
      const model = parseModel(readText(keptFile(`1/models/${name}`)));
      const file = input(model.classes.length > 2 ? "three-classes.csv" : "missing-values.csv");
      const { preview, columns } = await readTable(file);
      const rows = preview.map((cells) =>
        Object.fromEntries(columns.map(({ name: column }, at) => [column, cells[at]])),
      );
      const quotedRows = rows.map((row) =>
        Object.fromEntries(Object.entries(row).map(([key, cell]) => [key, `"${cell}"`])),
      );
      await expectSame(model, rows, csvOf(quotedRows));
    },
  );
});

function choicesOf(key) {
  return optionFields.find((field) => field.key === key).choices;
}

test("the command writes the library's file, and only under a name that says so", async () => {
  const [model, out] = [keptFile("1/models/bks.json"), join(scratchFolder(), "model.onnx")];
  expect((await command("export", model, "--out", out)).code).toBe(0);
  expect(new Uint8Array(readFileSync(out))).toEqual(await exportOnnx(parseModel(readText(model))));
  expect(await command("export", model, "--out", `${out}.csv`)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(".onnx"),
  });
});
