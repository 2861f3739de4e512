import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { clouds, command, input, keptFile, readText, smallFlags } from "../../library/support/index.ts";
import {
  alertText,
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  onDisk,
  pick,
  save,
  tableRows,
  usePage,
} from "./support.ts";

const site = usePage();
const clean = input("clean.csv");
const newRows = input("missing-values.csv");

async function trained(table: string) {
  const page = await site.open();
  await pick(page, table);
  await compare(page);
  await button(page, "Train bks").click();
  await button(page, "Save the model").waitFor();
  return page;
}

test("one click trains the command's model, and a fresh page scores as the command does", async () => {
  const page = await trained(clean);
  await page.getByText(/contains rows of its training data/).waitFor();
  const model = await save(page, "Save the model");
  await command("train", clean, "--method", "bks", "--out", `${model.path}.command`, ...smallFlags);
  expect(JSON.parse(model.text)).toEqual(JSON.parse(readText(`${model.path}.command`)));
  await dragAndDrop(page, newRows);
  const before = await save(page, "Save the scored rows");

  const fresh = await site.open("");
  await dragAndDrop(fresh, newRows);
  await fresh.getByText("First rows").waitFor();
  await dragAndDrop(fresh, model.path);
  const after = await save(fresh, "Save the scored rows");
  expect(after.text).toBe(before.text);
  expect(after.text).toBe((await command("predict", model.path, newRows)).stdout);
  expect((await tableRows(fresh, "Scores on this file")).map(([name]) => name)).toContain("Geometric mean");
});

test("the slider sets the saved threshold and scores the rows again; importance comes on request", async () => {
  const page = await trained(clean);
  await pick(page, clean);
  await button(page, "Save the scored rows").waitFor();
  await page.getByRole("slider", { name: "Operating point" }).press("Home");
  await expectText(page.locator(".readings"), /Sensitivity\s+100\.0%\s+Specificity\s+0\.0%/);
  const moved = await save(page, "Save the model");
  const { threshold, operatingPoints } = JSON.parse(moved.text);
  expect(threshold).toBe(operatingPoints[0].threshold);
  expect((await save(page, "Save the scored rows")).text).toBe(
    (await command("predict", moved.path, clean)).stdout,
  );

  await button(page, "Reset").click();
  expect(JSON.parse((await save(page, "Save the model")).text).threshold).toBe(0);
  await page.getByText("Reliability of the probabilities").first().waitFor();
  await button(page, "Measure importance").click();
  await page.locator("ks-chart svg text", { hasText: "marker" }).waitFor();
});

test("a model of several classes has no operating point, and still scores", async () => {
  const table = await onDisk(clouds({ sizes: { a: 30, b: 20, c: 10 } }));
  const page = await trained(table);
  await pick(page, table);
  await page.getByText(/60 rows scored/).waitFor();
  expect(await page.getByRole("slider").count()).toBe(0);
});

test("an altered model is refused, and so is a file that lacks a column, by name", async () => {
  const model = JSON.parse(readText(keptFile("1/models/bks.json")));
  const page = await site.open();
  await dragAndDrop(page, fileInTest("altered.json", JSON.stringify({ ...model, rows: model.rows + 1 })));
  expect(await alertText(page)).toMatch(/altered/);

  await dragAndDrop(page, keptFile("1/models/bks.json"), input("far-apart.csv"));
  await button(page, "Save the model").waitFor();
  expect(await alertText(page)).toContain(`"${model.columns[0].name}"`);
});

test("a refused file can be scored anyway, and the element's date order reaches scoring", async () => {
  const rows = Array.from(
    { length: 40 },
    (_, row) => `${50 + ((row * 7) % 31)} kg,2024-${10 + (row % 3)}-0${1 + (row % 9)},${row % 4 === 0}`,
  );
  const table = fileInTest("train.csv", ["weight,seen,class", ...rows].join("\n"));
  await command("train", table, "--out", `${table}.json`, ...smallFlags);
  const page = await site.host(`<kernel-smote date-order="mdy"></kernel-smote>`);
  const inPounds = fileInTest("new.csv", "weight,seen\n120 lb,11/02/2024\n130 lb,10/03/2024\n");
  await dragAndDrop(page, `${table}.json`, inPounds);
  expect(await alertText(page)).toMatch(/^Column "weight" was in "kg"/);
  expect(await page.getByRole("alert").count()).toBe(1);
  await button(page, "Score anyway").click();
  await page.getByText(/2 rows are unlike the training rows/).waitFor();
  const byCommand = await command("predict", `${table}.json`, inPounds, "--force", "--date-order", "mdy");
  expect((await save(page, "Save the scored rows")).text).toBe(byCommand.stdout);
});

test("reasons, a smaller model and its ONNX file are those of the command", async () => {
  const page = await trained(clean);
  await page.getByText("Make it smaller and faster").click();
  await page.getByLabel("Vectors to keep").fill("8");
  await button(page, "Train the smaller model").click();
  await page
    .getByRole("status")
    .getByText(/8 vectors in place of/)
    .waitFor();
  const model = await save(page, "Save the model");
  await command("export", model.path, "--out", `${model.path}.onnx`);
  expect(readFileSync((await save(page, "Export as ONNX")).path)).toEqual(readFileSync(`${model.path}.onnx`));

  await pick(page, newRows);
  await page.getByLabel("Say why").check();
  await page.getByText("The highest scores, and why").waitFor();
  expect((await tableRows(page, "The highest scores, and why"))[0][3]).toMatch(/^\w+ \+\d\.\d\d$/);
  const byCommand = await command("predict", model.path, newRows, "--why", "3");
  expect((await save(page, "Save the scored rows")).text).toBe(byCommand.stdout);
});
