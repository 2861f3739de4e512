import { csvParse } from "d3-dsv";
import { parseReport } from "kernel-smote";
import { expect, test } from "vitest";
import { input, readText, small } from "../../library/support/index.ts";
import { awkwardTable, expectAccessible, IMG, saved, useStage } from "./stage.ts";

const open = useStage();
const press = (page, name) => saved(page.getByRole("button", { name, exact: true }));
const recordsOf = ({ bytes }) => csvParse(new TextDecoder().decode(bytes));

async function openExports() {
  const page = await open();
  const report = await page.evaluate(
    async ([{ name, text }, options]) => {
      const predictions = [];
      const report = await library.compare(new File([text], name), {
        ...options,
        onPredictions: (_, each) => predictions.push(each),
      });
      show("ks-export", { report, predictions, metric: "gm" });
      return report;
    },
    [awkwardTable(), { ...small, methods: ["svc", "bks"] }],
  );
  return { page, report, methods: report.datasets[0].methods };
}

test("the saved report opens again unchanged", async () => {
  const { page, report } = await openExports();
  const { name, text } = await press(page, "Save report");
  expect(name).toBe("1-1-50-a-b-report.json");
  expect(parseReport(text)).toEqual(report);
});

test("tables save in each format, with the report's numbers and users' names as text", async () => {
  const { page, methods } = await openExports();
  const gm = `${(100 * methods.bks.gm.mean).toFixed(1)} ± ${(100 * methods.bks.gm.sd).toFixed(1)}`;
  const [markdown, latex] = [await press(page, "Markdown"), await press(page, "LaTeX")];
  for (const words of [gm, String.raw`50% a\_b`, "Mean ranks"]) expect(markdown.text).toContain(words);
  for (const words of [gm.replace("±", String.raw`$\pm$`), String.raw`50\% a\_b`])
    expect(latex.text).toContain(words);

  await page.getByLabel("Tables to save").selectOption({ index: 1 });
  const scores = await press(page, "CSV");
  expect([...scores.bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(recordsOf(scores)[1]).toMatchObject({
    Method: "bks",
    GM: `${methods.bks.gm.mean}`,
    "GM sd": `${methods.bks.gm.sd}`,
  });

  await page.getByLabel("Tables to save").selectOption("Recall of each class");
  expect(recordsOf(await press(page, "CSV")).map((row) => row.Class)).toEqual(["'=1+1", IMG]);
});

test("the out-of-fold predictions add up to the report's confusion matrices", async () => {
  const { page, methods } = await openExports();
  const records = recordsOf(await press(page, "Save predictions"));
  const labels = ["'=1+1", IMG];
  for (const [method, { confusion }] of Object.entries(methods)) {
    const count = (truth, predicted) =>
      records.filter((row) => row.method === method && row.class === truth && row.predicted === predicted)
        .length;
    expect(labels.map((truth) => labels.map((predicted) => count(truth, predicted)))).toEqual(confusion);
  }
  expect(records[0].dataset).toBe("'=1+1 50% a_b");
});

test("the paragraph and the command are shown as text, copy, and pass axe", async () => {
  const { page } = await openExports();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (name) => {
    await page.getByRole("button", { name: `Copy ${name}` }).press("Enter");
    await page
      .getByRole("group", { name: new RegExp(name, "i") })
      .getByText("Copied.")
      .waitFor();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const paragraph = await copied("paragraph");
  expect(paragraph).toContain(`positive class “${IMG}”`);
  expect((await press(page, "Save paragraph")).text).toBe(paragraph);
  expect(await copied("command")).toMatch(
    /^npx kernel-smote compare '=1\+1 50% a_b\.csv' .*--methods svc,bks --folds 3/,
  );
  expect(await page.locator("img").count()).toBe(0);
  await expectAccessible(page);
});

test("a table of scores offers its ranking, and no predictions", async () => {
  const page = await open();
  await page.evaluate(
    async (text) => show("ks-export", { report: await library.rank(text) }),
    readText(input("scores-paper-gm.csv")),
  );
  expect((await press(page, "Markdown")).text).toMatch(/\*\*1\.05\*\*.*19\.35.*1\.048/s);
  expect(await page.getByText("Predictions and folds").count()).toBe(0);
});
