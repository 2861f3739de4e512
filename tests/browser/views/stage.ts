import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect } from "vitest";
import { fromRoot } from "../../../wasm/tools/paths.mjs";
import { seededRandom } from "../../../web/samples/synthetic-table.ts";
import { useChromium } from "../support/embedded.ts";
import { accessibilityFaults, serve, strictPolicy, type Server } from "../support/index.ts";

const PAGE = `<!doctype html><html lang="en"><title>Views</title><meta name="color-scheme" content="light dark">
<main></main><script type="module" src="stage.js"></script>`;

/**
 * Gives the function that opens `stage-page.ts` under the manual's strict policy.
 * A breach of that policy, or any error in the page, fails the test.
 */
export function useStage() {
  const open = useChromium();
  const outDir = mkdtempSync(join(tmpdir(), "kernel-smote-views-"));
  let server: Server;
  beforeAll(async () => {
    const input = { stage: fromRoot("tests/browser/views/stage-page.ts") };
    await build({
      configFile: fromRoot("vite.config.ts"),
      mode: "browser",
      build: { outDir, rolldownOptions: { input } },
    });
    server = await serve({
      folders: { "/": outDir },
      files: { "/stage.html": PAGE },
      headers: () => ({ "content-security-policy": strictPolicy("'self'") }),
    });
  });
  afterAll(async () => {
    await server.close();
    rmSync(outDir, { recursive: true });
  });
  return () => open(`${server.url}stage.html`);
}

/** Presses a button from the keyboard, and gives the file that it saves. */
export async function saved(button: Locator) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.press("Enter")]);
  const bytes = readFileSync(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

export const IMG = "<img src=x onerror=alert(1)>";

/** A table in which the file, the columns and the labels all have names that could be mistaken for markup. */
export function awkwardTable(labels = ["=1+1", IMG]) {
  const random = seededRandom(1);
  const rows = Array.from({ length: 80 }, (_, row) => {
    const label = row % 4 === 0 ? 1 + ((row / 4) % (labels.length - 1)) : 0;
    return [random.normal(1.5 * label).toFixed(3), random.normal().toFixed(3), labels[label]].join();
  });
  return { name: "=1+1 50% a_b.csv", text: [`__proto__,50% a_b ${IMG},class`, ...rows].join("\n") };
}

export async function expectAccessible(page: Page) {
  for (const [colorScheme, width] of [
    ["light", 1000],
    ["dark", 360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    expect(await accessibilityFaults(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
}
