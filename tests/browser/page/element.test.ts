import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { siteFolder } from "../../../wasm/tools/paths.mjs";
import { keptFile, readText, run } from "../../library/support/index.ts";
import { expectComparison, patients, shownReport } from "../support/embedded.ts";
import { alertText, allowFits, button, compare, expectText, untilStalled, usePage } from "./support.ts";

const site = usePage();
const files = { "/patients.csv": patients, "/report.json": readText(keptFile("1/reports/study.json")) };
const small = `methods="svc,bks" c="1,10" gamma="0.1" folds="3" inner-folds="3"`;
const recordEvents = `<script>
  window.events = [];
  for (const type of ["progress", "result", "error"])
    document.addEventListener(type, ({ detail }) => events.push({ type, detail }), { capture: true });
</script>`;
const eventsOf = (page, type) =>
  page.evaluate(
    (wanted) => window.events.filter(({ type }) => type === wanted).map(({ detail }) => detail),
    type,
  );

test("a CSV written inside the element runs, and fires progress and one result", async () => {
  const indented = patients.replace(/^/gm, "    ");
  const page = await site.host(`${recordEvents}<kernel-smote ${small} autorun>\n${indented}</kernel-smote>`);
  await expectComparison(page);
  expect(await eventsOf(page, "result")).toEqual([await shownReport(page)]);
  const fractions = (await eventsOf(page, "progress")).map(({ fraction }) => fraction);
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect(fractions.at(-1)).toBe(1);
  expect(await page.evaluate(() => document.activeElement === document.body)).toBe(true);
});

test("a wrong attribute is named in an error event, and correcting it loads the data", async () => {
  const page = await site.host(
    `${recordEvents}<kernel-smote src="patients.csv patients.csv" folds="one"></kernel-smote>`,
    files,
  );
  expect(await alertText(page)).toMatch(/folds cannot be "one"/);
  expect(await eventsOf(page, "error")).toMatchObject([{ code: "bad-option" }]);
  await page.locator("kernel-smote").evaluate((element) => element.setAttribute("folds", "3"));
  await page.getByRole("heading", { name: "A study of 2 files" }).waitFor();
});

test("an autorun that cannot start says why in an error event, and new text inside the element is run", async () => {
  const page = await site.host(
    `${recordEvents}<kernel-smote ${small} target="relapse" autorun>a,b\n1,x\n2,y</kernel-smote>`,
  );
  await expect
    .poll(() => eventsOf(page, "error"))
    .toMatchObject([{ message: expect.stringContaining('"relapse"') }]);
  await page.locator("kernel-smote").evaluate((element, text) => (element.textContent = text), patients);
  await expectComparison(page);
});

test("views shows a saved report's verdict alone, with no worker and no chart code", async () => {
  site.server.requests.length = 0;
  const page = await site.host(`<kernel-smote src="report.json" views="verdict"></kernel-smote>`, files);
  await page.locator(".verdict").waitFor();
  expect(await page.locator("kernel-smote :is(button, table, select)").count()).toBe(0);
  expect(site.server.requests.map(({ url }) => url).join()).not.toMatch(/wasm|worker|charts/);
});

test("views shows the explorer alone, and runs no comparison", async () => {
  const page = await site.host(
    `${recordEvents}<kernel-smote sample="doughnut" views="explorer" autorun></kernel-smote>`,
  );
  await page.getByText("Empirical feature space").first().waitFor();
  expect(await button(page, /^Compare/).count()).toBe(0);
  expect(await eventsOf(page, "progress")).toEqual([]);
});

test("it takes the host's font, colour scheme and custom properties, and none of its other styles or keys", async () => {
  const page = await site.host(`<style>
      body { font: italic 700 15px/4 Georgia; color-scheme: dark; letter-spacing: 9px; text-transform: uppercase; }
      p, button, h2 { display: none !important; }
      #second { --ks-accent: rgb(1, 2, 3); }
    </style>
    <script>window.keys = []; addEventListener("keydown", ({ key }) => keys.push(key));</script>
    <kernel-smote></kernel-smote><kernel-smote id="second" theme="light"></kernel-smote>`);
  const styleOf = (locator) => locator.evaluate((element) => ({ ...getComputedStyle(element) }));
  const tools = page.locator(".tool");
  expect(await styleOf(tools.first())).toMatchObject({
    fontFamily: "Georgia",
    fontSize: "15px",
    fontStyle: "normal",
    letterSpacing: "normal",
    textTransform: "none",
    backgroundColor: "rgb(20, 24, 31)",
  });
  expect((await styleOf(tools.last())).backgroundColor).toBe("rgb(255, 255, 255)");
  expect((await styleOf(button(page, "Choose files").last())).backgroundColor).toBe("rgb(1, 2, 3)");
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(1);

  await page.keyboard.press("f");
  await page.getByText("or paste a table").first().click();
  await page.getByLabel("Table to paste").first().pressSequentially("s/n");
  expect(await page.evaluate(() => window.keys)).toEqual(["f"]);
});

test("several elements share one compiled core and one pool", async () => {
  site.server.requests.length = 0;
  const element = `<kernel-smote src="patients.csv" ${small} workers="2" views="verdict" autorun></kernel-smote>`;
  const page = await site.host(element.repeat(3), files);
  await expect.poll(() => page.locator(".verdict").count()).toBe(3);
  expect(site.server.requests.filter(({ url }) => url.endsWith(".wasm"))).toHaveLength(1);
  // Three pools would hold six. One holds two for fits, and at most two more for reading.
  expect(page.workers().length).toBeLessThanOrEqual(4);
});

test("moving the element keeps its run, and removing it stops the workers", async () => {
  const page = await site.host(
    `<kernel-smote src="patients.csv" ${small}></kernel-smote><aside></aside>`,
    files,
  );
  await allowFits(page, 0);
  await compare(page);
  await untilStalled(page);
  await page.locator("kernel-smote").evaluate((element) => document.querySelector("aside").append(element));
  await button(page, "Cancel").waitFor();

  const stopped = Promise.any(
    page.workers().map((worker) => new Promise((done) => worker.on("close", done))),
  );
  await page.locator("kernel-smote").evaluate((element) => element.remove());
  await stopped;
  const asks = () => !dispatchEvent(new Event("beforeunload", { cancelable: true }));
  expect(await page.evaluate(asks)).toBe(false);
});

test("a browser without WebAssembly SIMD gets a sentence", async () => {
  const page = await site.host(
    `<script>WebAssembly.validate = () => false;</script><kernel-smote></kernel-smote>`,
  );
  await expectText(page.locator("kernel-smote p"), /too old/);
});

test("importing the element in Node does nothing", async () => {
  const script = `await import(${JSON.stringify(pathToFileURL(join(siteFolder, "kernel-smote.js")))}); console.log("imported")`;
  expect(await run(process.execPath, ["--input-type=module", "-e", script])).toMatchObject({
    code: 0,
    stdout: "imported\n",
  });
});
