import { chromium } from "playwright-core";
import { findProgram, fromRoot, isExecutable } from "./paths.mjs";
import { run } from "./run.mjs";
import { ensureEnvironment } from "./setup.mjs";

/** @type {() => Promise<string>} */
export async function ensureChromium() {
  const found =
    process.env.KERNEL_SMOTE_CHROMIUM ??
    findProgram("chromium", "chromium-browser", "google-chrome") ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()].find(
      isExecutable,
    );
  if (found) return found;
  await run("playwright-core", ["install", "chromium", "--no-shell"]);
  return chromium.executablePath();
}

/** @type {() => Promise<string>} */
export async function ensureFirefox() {
  const found =
    process.env.KERNEL_SMOTE_FIREFOX ??
    findProgram("firefox-esr", "firefox") ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(isExecutable);
  return (
    found ?? fromRoot(await ensureEnvironment("firefox", "tests/browser/support/firefox.yml"), "bin/firefox")
  );
}
