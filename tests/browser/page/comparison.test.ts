import { expect, test } from "vitest";
import { clouds, command, input, smallFlags, withoutTiming } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import {
  alertText,
  allowFits,
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  onDisk,
  pick,
  smallQuery,
  tableRows,
  untilStalled,
  usePage,
} from "./support.ts";

const site = usePage();
const clean = input("clean.csv");

test("dropped files give the same report as the command, and a bad one loses no other", async () => {
  const files = [
    clean,
    input("bad-extra-cell.csv"),
    input("missing-values.csv"),
    input("repeated-patients.csv"),
  ];
  const page = await site.open();
  await dragAndDrop(page, ...files);
  await expectText(page.locator(".run-bar"), /1 file will be left out/);
  await compare(page);
  await page.getByRole("heading", { name: "A study of 3 data sets" }).waitFor();
  await page.getByRole("tab", { name: "Export" }).waitFor();

  const { stdout } = await command("compare", ...files, ...smallFlags, "--json");
  expect(withoutTiming(await shownReport(page))).toEqual(withoutTiming(JSON.parse(stdout)));
  await expectText(page.locator(".notice"), /bad-extra-cell was left out.*line 32/);
  expect((await tableRows(page, "Mean ranks")).map(([name]) => name)).toContain("Critical difference");

  await page.getByLabel("Data set", { exact: true }).selectOption("missing-values");
  await page.getByRole("heading", { name: "Scores on missing-values" }).waitFor();
});

test("one click on a sample gives the verdict, the tables, the pictures and each fold's choice", async () => {
  const page = await site.open();
  await button(page, /^Clinic/).click();
  const [{ methods }] = (await shownReport(page)).datasets;
  await expectText(
    page.locator(".verdict"),
    /found \d+ of the 42 "yes" rows and missed \d+, with \d+ false alarm/,
  );

  await page.getByLabel("Judge by").selectOption("f1");
  await page.getByRole("columnheader", { name: "F1" }).first().waitFor();
  const ranked = Object.keys(methods).sort((a, b) => methods[b].f1.mean - methods[a].f1.mean);
  const cells = Object.fromEntries((await tableRows(page, /^Scores on/)).map((row) => [row[0], row.at(-2)]));
  const shown = (key) =>
    `${(100 * methods[key].f1.mean).toFixed(1)} ± ${(100 * methods[key].f1.sd).toFixed(1)}`;
  expect(ranked.map((key) => cells[key])).toEqual([
    `${shown(ranked[0])} (best)`,
    `${shown(ranked[1])} (second best)`,
    ...ranked.slice(2).map(shown),
  ]);

  await page.getByLabel("Method", { exact: true }).selectOption("bks");
  await expect.poll(() => page.locator("ks-chart figure svg").count()).toBe(6);
  await page.getByText("What each fold chose").click();
  const folds = await tableRows(page, /bks.*fold|fold.*bks/i);
  expect(folds).toHaveLength(3);
  expect(folds[0]).toContain(String(methods.bks.folds[0].syntheticRows));
});

test("cancelling stops the workers and keeps the finished data sets, and the run can be repeated", async () => {
  const page = await site.open(`${smallQuery}&methods=svc,bks`);
  await pick(page, await onDisk(clouds({ sizes: { common: 200, rare: 50 } })), clean);
  await allowFits(page, 6);
  await compare(page);
  await page.locator(".verdict").waitFor();
  await untilStalled(page);
  const stopped = Promise.any(
    page.workers().map((worker) => new Promise((done) => worker.on("close", done))),
  );
  await button(page, "Cancel").click();
  await stopped;
  await expectText(page.locator(".notice"), /cover 1 of 2 files/);
  const partial = await shownReport(page);
  const reopened = await site.open();
  await pick(reopened, fileInTest("partial.json", JSON.stringify(partial)));
  await expectText(reopened.locator(".notice"), /cover 1 of 2 files, and lack "clean"/);

  await allowFits(page, Infinity);
  await button(page, "Change data or settings").click();
  await compare(page);
  await page.getByRole("heading", { name: "A study of 2 data sets" }).waitFor();
  expect((await shownReport(page)).datasets).toEqual([
    ...partial.datasets,
    expect.objectContaining({ name: "clean" }),
  ]);
});

test("a worker that dies gives a message, and the next run works", async () => {
  const page = await site.open();
  await pick(page, clean);
  await allowFits(page, 0);
  await compare(page);
  await untilStalled(page);
  const crash = () => void setTimeout(() => self.close());
  await Promise.allSettled(page.workers().map((worker) => worker.evaluate(crash)));
  expect(await alertText(page)).toMatch(/A worker stopped.*Run it again/);

  await allowFits(page, Infinity);
  await compare(page);
  expect((await shownReport(page)).datasets[0].rows).toBe(90);
});

test("leaving asks first during a run; a file dropped meanwhile does not end it", async () => {
  const page = await site.open();
  const asked = [];
  page.on("dialog", (dialog) => {
    asked.push(dialog.type());
    return dialog.dismiss();
  });
  await pick(page, clean);
  await allowFits(page, 0);
  await compare(page);
  await untilStalled(page);
  await dragAndDrop(page, clean);
  expect(await alertText(page)).toMatch(/A comparison is running/);
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await expect.poll(() => asked).toEqual(["beforeunload"]);

  await button(page, "Cancel").click();
  await page.getByText("A comparison is running").waitFor({ state: "detached" });
  await page.reload();
  expect(asked).toHaveLength(1);
});

test("a long run is offered as a quick one, which is labelled as such", async () => {
  const page = await site.open("methods=svc&search=full&repeats=1&folds=2&inner-folds=10&workers=1");
  await pick(page, await onDisk(clouds({ sizes: { common: 100_000, rare: 30 }, gap: 6 })));
  await expectText(page.locator(".run-bar"), /for a quick run, or .* in full/);
  await button(page, "Quick run").click();
  const { settings, datasets } = await shownReport(page);
  expect(settings.maxTrain).toBeLessThan(50_000);
  expect(datasets[0].methods.svc.folds.map(({ testRows }) => testRows)).toEqual([50_015, 50_015]);
  await expectText(page.locator(".verdict"), /Quick run/);
});
