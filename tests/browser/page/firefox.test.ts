import { expect, onTestFinished, test, vi } from "vitest";
import { command, input, smallFlags, withoutTiming } from "../../library/support/index.ts";
import { serveInTest } from "../support/embedded.ts";
import { launchFirefox } from "../support/index.ts";
import { smallQuery } from "./support.ts";

test("Firefox gives the command's report, draws its pictures, trains a model and scores a workbook", async () => {
  const server = await serveInTest({});
  const browser = await launchFirefox();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  // Puppeteer's own wait does not notice changes inside a shadow root.
  const find = (selector) => vi.waitUntil(() => page.$(`kernel-smote >>> ${selector}`), 90_000);

  await page.goto(`${server.url}?${smallQuery}`);
  await (await find("input[type=file]")).uploadFile(input("clean.csv"));
  await (await find(".run-bar button:enabled")).click();
  await find("ks-chart >>> figure svg");
  const report = await page.$eval("kernel-smote", (element) => JSON.stringify(element.report));
  const { stdout } = await command("compare", input("clean.csv"), ...smallFlags, "--json");
  expect(withoutTiming(JSON.parse(report))).toEqual(withoutTiming(JSON.parse(stdout)));

  await (await find('[aria-label="Train bks"]')).click();
  await find("#threshold");
  await (await find("input[type=file]")).uploadFile(input("libreoffice-sheets.xlsx"));
  expect(await (await find("h4")).evaluate((heading) => heading.textContent)).toMatch(/90 rows scored/);
  expect(errors).toEqual([]);
});
