import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { siteFolder } from "../../../wasm/tools/paths.mjs";
import { examples, strictPolicy } from "../support/index.ts";
import {
  expectComparison,
  expectPageToCompare,
  folderInTest,
  patients,
  serveInTest,
  useChromium,
} from "../support/embedded.ts";

const open = useChromium();
const [twoLines] = examples("Plain HTML");
const asPage = (body: string) => `<!doctype html><title>Host</title>${body}`;

function siteAt(path: string, body: string) {
  return {
    folders: { [`${path}kernel-smote/`]: siteFolder },
    files: { [`${path}host.html`]: asPage(body), [`${path}patients.csv`]: patients },
  };
}

test("the manual's two lines work on a sub-path, under the strict policy", async () => {
  const headers = () => ({ "content-security-policy": strictPolicy("'self'").replace(" blob:;", ";") });
  const { url } = await serveInTest({ ...siteAt("/course/week-3/", twoLines), headers });
  await expectComparison(await open(`${url}course/week-3/host.html`));
});

test("from another origin, under the strict policy", async () => {
  const tools = await serveInTest({ headers: () => ({ "access-control-allow-origin": "*" }) });
  const headers = () => ({ "content-security-policy": strictPolicy(new URL(tools.url).origin) });
  const { files } = siteAt("/", twoLines.replace("kernel-smote/", tools.url));
  const host = await serveInTest({ folders: {}, files, headers });
  const page = await open(`${host.url}host.html`);
  await expectComparison(page);
  await page.locator("ks-chart svg").first().waitFor();
  expect(tools.requests.some(({ url }) => url?.endsWith(".wasm"))).toBe(true);
});

test("when the server sends the wrong type for .wasm", async () => {
  const headers = (path: string) => (path.endsWith(".wasm") ? { "content-type": "text/plain" } : {});
  const { url } = await serveInTest({ ...siteAt("/", twoLines), headers });
  const page = await open("about:blank");
  const wasm = page.waitForResponse(/\.wasm$/);
  await page.goto(`${url}host.html`);
  expect(await (await wasm).headerValue("content-type")).toBe("text/plain");
  await expectComparison(page);
});

test("in an iframe, configured by the query string", async () => {
  const { url } = await serveInTest(siteAt("/", examples("In an iframe")[0]));
  const page = await open(`${url}host.html`);
  await expectComparison(page.mainFrame().childFrames()[0]);
});

test("the offline page works from file://, alone and with no network", async () => {
  const copy = join(folderInTest(), "offline.html");
  copyFileSync(join(siteFolder, "offline.html"), copy);
  const page = await open("about:blank");
  const requests: string[] = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.context().setOffline(true);
  await page.goto(pathToFileURL(copy).href);
  await expectPageToCompare(page);
  await page.locator("ks-chart svg").first().waitFor();
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([pathToFileURL(copy).href]);
  const licences = await page.locator("footer pre").textContent();
  for (const name of ["lit", "valibot", "eigen"]) expect(licences).toContain(`## ${name} - `);
});

test("index.html opened from disk points to the offline page", async () => {
  const page = await (await open("about:blank")).context().browser().newPage();
  await page.goto(pathToFileURL(join(siteFolder, "index.html")).href);
  await page.getByRole("link", { name: "offline.html" }).click();
  await page.getByText("Drop a table here").waitFor();
});
