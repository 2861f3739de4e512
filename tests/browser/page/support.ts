import { join } from "node:path";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { readText, smallFlags } from "../../library/support/index.ts";
import { folderInTest, useChromium, writeFiles } from "../support/embedded.ts";
import { serve, type Server, type ServerOptions } from "../support/index.ts";

/** The small protocol of the command's tests, as a query string. */
export const smallQuery = smallFlags.join("=").replaceAll("=--", "&").slice(2);

/** One browser and one server for a file's tests. An error on a page fails its test. */
export function usePage(options: ServerOptions = {}) {
  const openUrl = useChromium();
  const site = {
    server: undefined as Server,
    /** The page, with the small protocol unless another query is given. */
    open: (query = smallQuery) => openUrl(`${site.server.url}?${query}`),
    /** A host page with this body. */
    host(body: string, files = {}) {
      const head = `<!doctype html><html lang="en"><title>Host</title>`;
      const script = `<script type="module" src="kernel-smote.js"></script>`;
      Object.assign(site.server.files, files, { "/host.html": `${head}${script}${body}` });
      return openUrl(`${site.server.url}host.html`);
    },
  };
  beforeAll(async () => {
    site.server = await serve(options);
  });
  afterAll(() => site.server.close());
  return site;
}

export const button = (page: Page, name) => page.getByRole("button", { name });
export const openTab = (page: Page, name) => page.getByRole("tab", { name }).click();
export const compare = (page: Page) => button(page, /^Compare/).click();
export const pick = (page: Page, ...paths) => page.locator("input[type=file]").first().setInputFiles(paths);
export const alertText = (page: Page) => page.getByRole("alert").first().innerText();
export const expectText = (locator, text) => expect.poll(() => locator.innerText()).toMatch(text);

export function fileInTest(name: string, text: string): string {
  const folder = folderInTest();
  writeFiles(folder, { [name]: text });
  return join(folder, name);
}

export const onDisk = async (file: File) => fileInTest(file.name, await file.text());

/** Drags files from disk through the browser's own input pipeline, as the operating system would. */
export async function dragAndDrop(page: Page, ...files: string[]) {
  await page.locator("kernel-smote h2").first().waitFor();
  const input = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await input.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  }
}

/** Clicks a button, and gives the file that it saves. */
export async function save(page: Page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  const path = join(folderInTest(), download.suggestedFilename());
  await download.saveAs(path);
  return { path, text: readText(path) };
}

/** The rows of the table under a heading, as the text of their cells. */
export function tableRows(page: Page, name) {
  return page
    .getByRole("group", { name })
    .locator("tbody tr:not(.section-name)")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.children].map((cell) => cell.textContent.replace(/\s+/g, " ").trim())),
    );
}

/** Lets only so many more fits reach the workers, so that a run stays unfinished however fast the machine is. */
export function allowFits(page: Page, count: number, operation = "evaluate") {
  return page.evaluate(
    ([allowed, held]) => {
      window.fitsAllowed = allowed;
      const post = (window.realPost ??= Worker.prototype.postMessage);
      Worker.prototype.postMessage = function (message, transfer) {
        if (message.operation === held && window.fitsAllowed-- <= 0) window.stalled = true;
        else post.call(this, message, transfer);
      };
      window.stalled = false;
    },
    [count, operation],
  );
}

export const untilStalled = (page: Page) => expect.poll(() => page.evaluate(() => window.stalled)).toBe(true);
