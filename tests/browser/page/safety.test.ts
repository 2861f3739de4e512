import { basename } from "node:path";
import { expect, test } from "vitest";
import { clouds } from "../../library/support/index.ts";
import { expectComparison, patients, serveInTest, shownReport } from "../support/embedded.ts";
import {
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  openTab,
  pick,
  save,
  smallQuery,
  usePage,
} from "./support.ts";

const site = usePage();

/** Every screen in turn, calling `check` on each. */
async function tour(page, table, check = async () => {}) {
  await pick(page, table);
  await page.getByText("First rows").waitFor();
  await check();
  await compare(page);
  await page.locator("ks-chart figure svg").first().waitFor();
  await check();
  await openTab(page, "Explorer");
  await page.getByText("Empirical feature space").first().waitFor();
  await check();
  await openTab(page, "Model");
  await button(page, /^Train bks/).click();
  await button(page, "Measure importance").click();
  await page.getByText("Importance of each column").first().waitFor();
  await pick(page, table);
  const scored = await save(page, "Save the scored rows");
  await check();
  await openTab(page, "Export");
  const report = await save(page, "Save report");
  await check();
  return { scored, report };
}

test("no request carries data, and none leaves the page's origin", async () => {
  const page = await site.open();
  const requests = [];
  const sockets = [];
  page.context().on("request", (request) => requests.push(request));
  page.on("websocket", (socket) => sockets.push(socket));
  await page.reload();
  site.server.requests.length = 0;
  await tour(page, fileInTest("secret.csv", patients.replace("relapse", "secret_class")));

  const sent = requests.filter((request) => !/^(blob|data):/.test(request.url()));
  expect(sent.map((request) => request.url()).join()).toMatch(/\.wasm/);
  expect(sent.filter((request) => !request.url().startsWith(site.server.url))).toEqual([]);
  expect(sockets).toEqual([]);
  for (const { method, url, headers } of site.server.requests) {
    expect(`${method} ${url}`).toMatch(/^GET \/(assets\/[\w-]+\.(js|css|wasm)|(page|kernel-smote)\.js)$/);
    expect(headers).not.toHaveProperty("content-length");
    expect(JSON.stringify(headers)).not.toMatch(/secret|P001/);
  }
  expect(
    await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
  ).toBe(0);
});

test("hostile column names, labels and file names stay text on every screen", async () => {
  const markup = "<img src=x onerror=window.attacked=1>";
  const body = await clouds({ sizes: { ["__proto__"]: 60, [markup]: 20 } }).text();
  const table = fileInTest(`${markup} 50% a_b.csv`, body.replace("x,y,z", "=1+1,__proto__,50% a_b"));
  const page = await site.open();
  const check = async () => {
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.evaluate(() => [window.attacked, Object.keys(Object.prototype)])).toEqual([
      undefined,
      [],
    ]);
    expect(await page.locator("kernel-smote h2").first().innerText()).toContain(basename(table, ".csv"));
  };
  const { scored, report } = await tour(page, table, check);
  expect(scored.text).toMatch(/^\uFEFF?"?'=1\+1"?,__proto__,50% a_b,class,predicted,score/);

  const fresh = await site.open();
  await dragAndDrop(fresh, report.path);
  const [{ columns, classes }] = (await shownReport(fresh)).datasets;
  expect(columns.map(({ name }) => name)).toEqual(["=1+1", "__proto__", "50% a_b", "class"]);
  expect(classes.map(({ label }) => label)).toEqual(["__proto__", markup]);
  await expectText(fresh.locator(".title-bar"), `"${markup}"`);
});

test("a link contacts another site only after the reader agrees", async () => {
  const headers = () => ({ "access-control-allow-origin": "*" });
  const other = await serveInTest({ files: { "/patients.csv": patients }, headers });
  const page = await site.open(`${smallQuery}&methods=svc,bks&autorun&src=${other.url}patients.csv`);
  await expectText(page.locator(".notice"), new URL(other.url).host);
  await button(page, "No, start empty").click();
  await button(page, "Choose files").waitFor();
  expect(other.requests).toEqual([]);

  await page.reload();
  await button(page, "Fetch the files").click();
  await expectComparison(page);
  expect(other.requests.map(({ headers }) => headers.referer)).toEqual([undefined]);
});

test("a link sets no attribute, takes no more of the machine, and shows what it changed", async () => {
  const page = await site.open(`${smallQuery}&seed=7&workers=1000&memory=999999&onclick=alert(1)&hidden`);
  await expectText(page.locator(".settings > summary"), /Seed: 7/);
  expect(await page.locator(".settings > summary").innerText()).not.toMatch(/Workers|Memory/);
  expect(await page.locator("kernel-smote").evaluate((element) => element.getAttributeNames())).toEqual([
    "standalone",
  ]);
});
