import { expect, test } from "vitest";
import { clouds, command, input, keptFile, readText, smallFlags } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import {
  alertText,
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  onDisk,
  openTab,
  pick,
  save,
  tableRows,
  usePage,
} from "./support.ts";

const site = usePage();

test("each export saves, and the saved report opens again with no computation", async () => {
  const page = await site.open();
  await pick(page, input("clean.csv"));
  await compare(page);
  const report = await shownReport(page);
  const rows = await tableRows(page, /^Scores on/);
  const [gm] = rows[3][2].split(" ");
  expect((await save(page, /^Save SVG: ROC/)).text).toContain("<svg");
  expect((await save(page, /^Save PNG: ROC/)).text.slice(1, 4)).toBe("PNG");
  await openTab(page, "Export");
  expect((await save(page, "CSV")).text).toContain("bks,");
  expect((await save(page, "Markdown")).text).toContain(gm);
  expect((await save(page, "LaTeX")).text).toContain(gm);
  expect((await save(page, "Save predictions")).text.trim().split("\n")).toHaveLength(1 + 7 * 90);
  expect((await save(page, "Save paragraph")).text).toContain("3 outer folds");
  const saved = await save(page, "Save report");

  const fresh = await site.open("");
  await dragAndDrop(fresh, saved.path);
  expect(await shownReport(fresh)).toEqual(report);
  expect(await tableRows(fresh, /^Scores on/)).toEqual(rows.map((row) => row.slice(0, -1)));
  expect(fresh.workers()).toEqual([]);
});

test("a damaged or newer report is refused, and the results on show stay", async () => {
  const text = readText(keptFile("1/reports/study.json"));
  const page = await site.open();
  await dragAndDrop(page, keptFile("1/reports/study.json"));
  const report = await shownReport(page);
  await dragAndDrop(page, fileInTest("cut.json", text.slice(0, 2000)));
  expect(await alertText(page)).toMatch(/cut short/);
  await dragAndDrop(page, fileInTest("newer.json", JSON.stringify({ ...JSON.parse(text), version: 99 })));
  await expectText(page.getByRole("alert"), /version 99/);
  await dragAndDrop(page, input("bad-unclosed-quote.csv"));
  await expectText(page.getByRole("alert"), /line 21/);
  await button(page, "Back to the results").click();
  expect(await shownReport(page)).toEqual(report);
});

test("several saved reports are ranked as one study", async () => {
  const reportOn = async (seed) => {
    const { stdout } = await command("compare", await onDisk(clouds({ seed })), ...smallFlags, "--json");
    return fileInTest(`${seed}.json`, stdout);
  };
  const page = await site.open();
  await pick(page, ...(await Promise.all([1, 2].map(reportOn))));
  const { datasets, ranking } = await shownReport(page);
  expect(datasets.map(({ name }) => name)).toEqual(["clouds-1", "clouds-2"]);
  expect(ranking.gm.criticalDifference).toBeCloseTo(2.949 * Math.sqrt((7 * 8) / (6 * 2)), 2);
});

test("a table of scores gives the ranking tests alone, either way round", async () => {
  const page = await site.open();
  await dragAndDrop(page, input("scores-paper-gm.csv"));
  await expectText(page.locator(".verdict"), /bks ranks first.*F is 19\.35.*1\.048/s);
  await page.getByLabel("Lower scores are better").check();
  await expectText(page.locator(".verdict"), /svc 1\.45, bs 1\.60 and bks 2\.95/);
});
