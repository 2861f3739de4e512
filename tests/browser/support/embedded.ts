import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Browser, Frame, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { fromRoot } from "../../../wasm/tools/paths.mjs";
import { launchChromium, serve, startComparison, watchFaults, type ServerOptions } from "./index.ts";

/** The `patients.csv` of the manual's examples. */
export const patientsPath = fromRoot("tests/inputs/clean.csv");
export const patients = readFileSync(patientsPath, "utf8");
export const defaultMethods = ["svc", "weighted", "bs", "bks", "adaptive", "logistic", "trees"];

/** Gives the function that opens a page in one browser, shared by a file's tests. A fault fails the test. */
export function useChromium(): (url: string) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());
  return async (url) => {
    const page = await browser.newPage();
    const faults = watchFaults(page);
    onTestFinished(async () => {
      const seen = [...faults];
      await page.close();
      expect(seen).toEqual([]);
    });
    await page.goto(url);
    return page;
  };
}

export async function serveInTest(options: ServerOptions) {
  const server = await serve(options);
  onTestFinished(() => server.close());
  return server;
}

export function writeFiles(folder: string, files: Record<string, string>) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}

/** A folder outside the checkout that is removed after the test. */
export function folderInTest(): string {
  const folder = mkdtempSync(join(tmpdir(), "kernel-smote-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** Waits for the first element's verdict, and gives the report behind it. */
export async function shownReport(page: Page | Frame) {
  await page.locator(".verdict").first().waitFor({ timeout: 90_000 });
  return page
    .locator("kernel-smote")
    .first()
    .evaluate((element) => element.report);
}

/** Checks that the page compared these methods on patients.csv, and that each learnt something. */
export async function expectComparison(page: Page | Frame, methods = ["svc", "bks"]) {
  const [dataset] = (await shownReport(page)).datasets;
  expect(dataset).toMatchObject({ rows: 90, target: "relapse" });
  expect(Object.keys(dataset.methods)).toEqual(methods);
  for (const method of methods) expect(dataset.methods[method].auc.mean).toBeGreaterThan(0.6);
}

/** Opens patients.csv on the page and runs the default comparison. */
export async function expectPageToCompare(page: Page) {
  await startComparison(page, patientsPath);
  await expectComparison(page, defaultMethods);
}
