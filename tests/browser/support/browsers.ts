import { chromium, type Browser } from "playwright-core";
import type { Browser as PuppeteerBrowser } from "puppeteer-core";
import { ensureChromium, ensureFirefox } from "../../../wasm/tools/browsers.mjs";

export async function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath: await ensureChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

/** Through Puppeteer, since Playwright drives only its own patched Firefox. */
export async function launchFirefox(): Promise<PuppeteerBrowser> {
  const { launch } = await import("puppeteer-core");
  return launch({ browser: "firefox", executablePath: await ensureFirefox(), timeout: 120_000 });
}
