import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import type { Browser, Page } from "playwright-core";
import { fromRoot, siteFolder } from "../../wasm/tools/paths.mjs";
import { ensurePython } from "../../wasm/tools/setup.mjs";
import { launchChromium, serve } from "../browser/support/index.ts";

export interface Measure {
  seconds: number;
  gm?: number;
  peakBytes?: number;
  /** It was stopped at the limit, so `seconds` is a lower bound. */
  stopped?: boolean;
  /** `seconds` is scaled up from some of the outer folds. */
  scaled?: boolean;
  [detail: string]: unknown;
}

/** Allowed on top of a limit, for what a peer does before it starts its clock. */
const START_UP_SECONDS = 15;

export const here = (path: string) => fromRoot("tests/benchmarks", path);

/** Runs a program that prints a Measure as its last line. */
export async function measure(
  command: string,
  args: string[],
  { input = "", limit = Infinity } = {},
): Promise<Measure> {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", PYTHONWARNINGS: "ignore" };
  // In a group of its own, so that stopping it stops its workers.
  const child = spawn(command, args, { env, detached: true, stdio: ["pipe", "pipe", "inherit"] });
  const stop = () => process.kill(-Number(child.pid), "SIGKILL");
  const deadline = limit < Infinity ? AbortSignal.timeout(1000 * (limit + START_UP_SECONDS)) : undefined;
  deadline?.addEventListener("abort", stop);
  process.once("exit", stop);
  child.stdin.end(input);
  const output = text(child.stdout);
  const [status] = await once(child, "exit");
  deadline?.removeEventListener("abort", stop);
  process.off("exit", stop);
  if (deadline?.aborted) return { seconds: limit, stopped: true };
  if (status !== 0) throw new Error(`${command} ${args[0]} failed.`);
  return JSON.parse((await output).trim().split("\n").at(-1) ?? "");
}

/** Times a whole program, start-up included. */
export async function timeOf(command: string, args: string[]): Promise<Measure> {
  const started = performance.now();
  await promisify(execFile)(command, args, { maxBuffer: Infinity });
  return { seconds: (performance.now() - started) / 1000 };
}

export async function inPython(script: string, args: string[], limit?: number): Promise<Measure> {
  return measure(join(await ensurePython(), "python"), [here(`peer/${script}`), ...args], { limit });
}

/** The processes that hold a browser's pages, and so their workers. */
export async function renderers(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer");
}

/** Only Linux tells another process's peak. */
function peakBytes(id: number): number {
  const status = `/proc/${id}/status`;
  return existsSync(status)
    ? 1024 * Number(/VmHWM:\s+(\d+)/.exec(readFileSync(status, "utf8"))?.[1] ?? 0)
    : 0;
}

/** Opens a path of the site, or of product/, in a new browser: nothing is cached or warm. */
export async function withPage<T>(
  path: string,
  use: (page: Page, browser: Browser) => Promise<T>,
): Promise<T> {
  const folders = { "/": siteFolder, "/library/": fromRoot("lib/browser"), "/product/": here("product") };
  const [browser, server] = [await launchChromium(), await serve({ folders })];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(300_000);
    await page.goto(server.url + path, { waitUntil: "networkidle" });
    return await use(page, browser);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** The places where a job of product/jobs.mjs can run. */
export const hosts: Record<string, (job: string, paths: string[], options?: object) => Promise<Measure>> = {
  chromium: (job, paths, options = {}) =>
    withPage("product/in-chromium.html", async (page, browser) => {
      await page.setInputFiles("input", paths);
      const result = await page.evaluate((request) => window.runJob(request), { job, options });
      return { ...result, peakBytes: Math.max(...(await renderers(browser)).map(({ id }) => peakBytes(id))) };
    }),
  node: (job, paths, options = {}) =>
    measure(process.execPath, [here("product/in-node.mjs")], {
      input: JSON.stringify({ job, paths, options }),
    }),
};
