import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { examples } from "../browser/support/manual";
import { csvRows, readText, scratchFolder, shell } from "./support";

/** Makes a page's data, and returns a way to run the commands under one of its headings. */
async function reader(page) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "make.mjs"), examples("The data", page)[0]);
  const run = async (script) => {
    const { code, stdout, stderr } = await shell(script, folder);
    expect(code, stderr).toBe(0);
    return stdout + stderr;
  };
  await run(`"${process.execPath}" make.mjs`);
  return {
    run,
    follow: (heading) => run(examples(heading, page)[0]),
    read: (name) => readText(join(folder, name)),
  };
}

test("a risk model is developed, and then found too hopeful elsewhere", async () => {
  const { follow, read } = await reader("risk-model");
  expect(await follow("Develop it")).toMatch(
    /95% intervals on cohort.*Brier score.*logistic by sex.*female/s,
  );
  const { calibrationSlope, calibrationIntercept } = JSON.parse(read("report.json")).datasets[0].methods
    .logistic;
  expect(Math.abs(calibrationSlope.mean - 1)).toBeLessThan(0.15);
  expect(Math.abs(calibrationIntercept.mean)).toBeLessThan(0.1);
  expect(read("methods.txt")).toMatch(/events per.*Platt.*Brier.*“sex”.*TRIPOD\+AI/s);

  const validated = await follow("Validate it elsewhere");
  const [slope, intercept] = /Intercept\n\S+ +\S+ +(\S+) +(\S+)/.exec(validated).slice(1).map(Number);
  expect(Math.abs(slope - 1)).toBeLessThan(0.25);
  expect(intercept).toBeGreaterThan(0.5);
  expect(validated).toMatch(/by sex.*female.*male/s);
});

test("a review queue keeps to its budget, and a cost ratio lowers the cost of new rows", async () => {
  const { run, follow, read } = await reader("review-queue");
  expect(await follow("We can review the top 5%")).toMatch(
    /Reviewing the top 5% of rows by its score finds \d\d/,
  );
  const queue = csvRows(read("queue.csv"));
  const flagged = queue.filter(({ predicted }) => predicted === "yes").length / queue.length;
  expect(Math.abs(flagged - 0.05)).toBeLessThan(0.01);

  expect(await follow("One miss is as bad as 5 false alarms")).toMatch(/one miss as bad as 5 false alarms/);
  await run(`npx kernel-smote train payments.csv --method logistic --out usual.json
    npx kernel-smote predict usual.json today.csv --out usual.csv`);
  const cost = (name) =>
    csvRows(read(name)).reduce(
      (sum, { fraud, predicted }) => sum + (fraud === predicted ? 0 : fraud === "yes" ? 5 : 1),
      0,
    );
  expect(cost("flagged.csv")).toBeLessThan(0.8 * cost("usual.csv"));
  const called = csvRows(read("flagged.csv"));
  expect(
    called.filter(({ predicted, probability }) => (predicted === "yes") !== probability > 1 / 6),
  ).toEqual([]);
});
