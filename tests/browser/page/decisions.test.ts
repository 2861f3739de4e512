import { compare as compareInNode } from "kernel-smote";
import { expect, test } from "vitest";
import { clinic } from "../../../web/samples/clinic.ts";
import { clouds, small } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import {
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  onDisk,
  pick,
  tableRows,
  usePage,
} from "./support.ts";

const site = usePage();
const picture = (page, name) => page.getByRole("img", { name, exact: true }).waitFor();

test("a budget and a subgroup are asked for in plain words, and a scored file is assessed like a comparison", async () => {
  const page = await site.open("methods=logistic,trees&folds=3&inner-folds=3");
  await pick(page, await onDisk(clinic()));
  await page.locator("summary", { hasText: /^Settings/ }).click();
  await page.locator("summary", { hasText: "What the model is for" }).click();
  await page.getByLabel("We can review this top share").fill("0.1");
  await page.getByLabel("Also score by").selectOption("sex");
  await compare(page);
  const { methods } = (await shownReport(page)).datasets[0];
  await expectText(page.locator(".verdict"), /Reviewing the top 10% of rows/);
  await picture(page, "Gain");
  expect((await tableRows(page, / by sex$/)).map(([level]) => level)).toEqual(["female", "male"]);

  await page.locator("summary", { hasText: "As a risk model" }).click();
  await picture(page, "Decision curve");
  expect((await tableRows(page, /^Calibration on/))[0][2]).toBe(
    methods.logistic.calibrationSlope.mean.toFixed(2),
  );

  await button(page, "Train logistic").click();
  await page.getByText("Drop a table of new rows here").waitFor();
  await dragAndDrop(page, await onDisk(clinic(600, 2)));
  await page.getByRole("heading", { name: "Calibration on this file" }).waitFor();
  await page.getByLabel("Also score by").selectOption("stage");
  await page.getByRole("heading", { name: "logistic by stage" }).waitFor();
});

test("a report and a table of scores are ranked together, against a control of the reader's choice", async () => {
  const files = [1, 2, 3].map((seed) => clouds({ seed }));
  const report = await compareInNode(files, { ...small, methods: ["svc", "weighted"] });
  const page = await site.open("");
  await dragAndDrop(
    page,
    fileInTest("study.json", JSON.stringify(report)),
    fileInTest("mine.csv", "set,mine\nclouds-1,0.99\nclouds-2,0.98\nclouds-3,0.97\n"),
  );
  await expectText(page.locator(".verdict"), /by GM over 3 data sets.*mine 1\.00/s);
  await page.getByLabel("Control", { exact: true }).selectOption("svc");
  await page.getByRole("heading", { name: "svc against the others" }).waitFor();
});
