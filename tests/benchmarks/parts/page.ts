// The page itself: what it downloads, and how it answers while it works.
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { downloadSizes } from "../../browser/support/downloads.ts";
import { startComparison } from "../../browser/support/index.ts";
import type { Part } from "../context.ts";
import { table } from "../print.ts";
import { renderers, withPage } from "../runners.ts";

/** Milliseconds until the page's process, workers included, uses under a quarter of a core. */
async function untilIdle(browser: Browser): Promise<number> {
  const cpuSeconds = async () => (await renderers(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const started = performance.now();
  for (;;) {
    const [before, at] = [await cpuSeconds(), performance.now()];
    await sleep(50);
    if (1000 * ((await cpuSeconds()) - before) < (performance.now() - at) / 4) return at - started;
  }
}

/** Gives a function for the longest main-thread task from now on. The browser reports only those over 50 ms. */
async function watchTasks(page: Page): Promise<() => Promise<string>> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map(({ duration }) => duration)),
    ).observe({ type: "longtask" });
    return seen;
  });
  return async () => String(Math.max(0, ...(await durations.jsonValue())) || "<50");
}

/** Milliseconds from each step of a slider to the frame that shows it. Runs in the page. */
async function redrawTimes(slider: HTMLInputElement): Promise<number[]> {
  const explorer = (slider.getRootNode() as ShadowRoot).host;
  const times = [];
  for (let step = 0; step <= 10; step++) {
    const redrawn = new Promise((resolve) => explorer.addEventListener("redraw", resolve, { once: true }));
    const started = performance.now();
    if (step < 5) slider.stepUp();
    else slider.stepDown();
    slider.dispatchEvent(new Event("input"));
    await redrawn;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    times.push(performance.now() - started);
  }
  return times.toSorted((a, b) => a - b);
}

export const pageParts: Record<string, Part> = {
  async download({ data }) {
    const row = table("Download", ["What", "gzipped KB"]);
    const { first, run } = await withPage("", (page) =>
      downloadSizes(page, page.url(), data.generated("blobs")),
    );
    row("before a file is opened", (first.bytes / 1000).toFixed(0));
    row("a run, with its charts", (run.bytes / 1000).toFixed(0));
  },

  async responsiveness({ data }) {
    const row = table("Responsiveness", ["What", "ms"]);
    const path = data.named("large", "segment0") ?? data.generated("medium");
    await withPage("", async (page) => {
      const longestTask = await watchTasks(page);
      await startComparison(page, path);
      await page.locator("ks-chart svg").first().waitFor();
      await sleep(1000);
      row(`longest task, ${basename(path)}`, await longestTask());
    });
    await withPage("", async (page, browser) => {
      await startComparison(page, data.generated("big", { rows: 5000 }));
      await sleep(1000);
      await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click", {}, { timeout: 5000 });
      row("from Cancel to idle", (await untilIdle(browser)).toFixed(0));
    });
  },

  async explorer({ data }) {
    const row = table("An explorer redraw on 1,000 rows", ["Table and slider", "median ms", "longest ms"]);
    const cases = [
      {
        name: "12 features",
        path: data.generated("medium", { rows: 1000 }),
        sliders: ["gamma", "neighbours"],
      },
      { name: "2 features", path: data.generated("plane"), sliders: ["gamma", "neighbours", "c"] },
    ];
    for (const { name, path, sliders } of cases) {
      await withPage("?views=input,explorer", async (page) => {
        await page.locator("input[type=file]").first().setInputFiles(path);
        for (const slider of sliders) {
          const times = await page.locator(`ks-explorer #${slider}`).evaluate(redrawTimes);
          row(`${name}, ${slider}`, times[5].toFixed(0), times[10].toFixed(0));
        }
      });
    }
  },
};
