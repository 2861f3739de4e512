import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { startComparison } from "./page.ts";

/** The gzipped bytes of the site's files that a page fetches: before any file is opened, and up to the charts. */
export async function downloadSizes(page: Page, url: string, table: string) {
  const fetched = new Set<string>();
  page.on("request", (request) => fetched.add(request.url()));
  async function soFar() {
    await page.waitForLoadState("networkidle");
    const files = [...fetched].filter((each) => each.startsWith(url));
    const bodies = await Promise.all(files.map(async (file) => (await fetch(file)).arrayBuffer()));
    return { files, bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) };
  }
  await page.goto(url);
  await page.locator("input[type=file]").first().waitFor({ state: "attached" });
  const first = await soFar();
  await startComparison(page, table);
  await page.locator("ks-chart svg").first().waitFor({ timeout: 90_000 });
  return { first, run: await soFar() };
}
