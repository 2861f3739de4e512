import { expect, test } from "vitest";
import { clouds, input } from "../../library/support/index.ts";
import { accessibilityFaults, strictPolicy } from "../support/index.ts";
import { allowFits, button, compare, onDisk, openTab, pick, usePage } from "./support.ts";

// These tests visit every state, so they also show that none breaches the strict policy.
// Beyond what the element needs, the page has a style sheet and an icon.
const policy = `${strictPolicy("'self'").replace("img-src", "img-src data:")}; style-src 'self'`;
const site = usePage({ headers: () => ({ "content-security-policy": policy }) });

/** Each step reaches a state, and gives what to wait for. */
const states = {
  "first screen": async (page) => {
    await page.getByText("or paste a table").click();
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await page.getByLabel("Seed").fill("x");
    await page.keyboard.press("Enter");
    return page.getByRole("alert");
  },
  "refused file": async (page) => {
    await page.getByLabel("Seed").fill("");
    await page.keyboard.press("Enter");
    await pick(page, input("bad-extra-cell.csv"));
    return page.getByText(/line 32/);
  },
  "study with a small class": async (page) => {
    const sizes = { a: 20, b: 20, c: 20, odd: 1 };
    await pick(page, input("clean.csv"), input("far-apart.csv"), await onDisk(clouds({ sizes })));
    return button(page, /^Leave out/);
  },
  running: async (page) => {
    await allowFits(page, 0);
    await compare(page);
    return button(page, "Cancel");
  },
  results: async (page) => {
    await button(page, "Cancel").click();
    await allowFits(page, Infinity);
    await compare(page);
    await page.getByText("What each fold chose").click();
    await page.getByText("What the methods and scores mean").click();
    return page.locator("ks-chart figure svg").last();
  },
  explorer: async (page) => {
    await openTab(page, "Explorer");
    return page.getByText("Empirical feature space").first();
  },
  export: async (page) => {
    await openTab(page, "Export");
    return button(page, "Save report");
  },
  "choice of model": async (page) => {
    await openTab(page, "Model");
    return button(page, /^Train bks/);
  },
  "model with scored rows": async (page) => {
    await button(page, /^Train bks/).click();
    await button(page, "Measure importance").click();
    await pick(page, input("clean.csv"));
    await button(page, "Save the scored rows").waitFor();
    return page.getByText("Importance of each column").first();
  },
  "table of scores": async (page) => {
    await button(page, "Start again").click();
    await pick(page, input("scores-tied.csv"));
    return page.locator("ks-chart figure svg");
  },
};

test.each([
  ["light", 1280],
  ["dark", 360],
] as const)(
  "axe finds nothing serious in any state, and nothing overflows: %s, %i px",
  async (colorScheme, width) => {
    const page = await site.open();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    for (const [name, reach] of Object.entries(states)) {
      await (await reach(page)).waitFor();
      expect(await accessibilityFaults(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(
        width,
      );
    }
  },
);

test("the keyboard alone gets from a sample to a model, and the focus follows", async () => {
  const page = await site.open();
  const focused = () =>
    page.evaluate(() => document.activeElement.shadowRoot?.activeElement?.textContent.trim());
  async function tabTo(text: RegExp) {
    for (let presses = 0; presses < 40 && !text.test((await focused()) ?? ""); presses++)
      await page.keyboard.press("Tab");
    expect(await focused()).toMatch(text);
  }
  await button(page, "Choose files").waitFor();
  await tabTo(/^Doughnut/);
  await page.keyboard.press("Enter");
  const headline = await page.locator(".headline").innerText();
  expect(await focused()).toBe("synthetic-doughnut");
  expect(await page.getByRole("status").innerText()).toBe(headline);

  await tabTo(/^Results$/);
  await page.keyboard.press("End");
  await button(page, "Save report").waitFor();
  await page.keyboard.press("ArrowRight");
  await tabTo(/^Train$/);
  await page.keyboard.press("Enter");
  await expect.poll(focused).toMatch(/^svc, trained on/);
});

test("printing shows the verdict, tables and pictures from any tab, in light colours and with no control", async () => {
  const page = await site.open();
  await button(page, /^Doughnut/).click();
  await openTab(page, "Export");
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await expect.poll(() => page.locator("ks-chart figure svg:visible").count()).toBe(6);
  expect(await page.locator(".verdict:visible, table:visible").count()).toBe(6);
  expect(await page.locator("button:visible, select:visible").count()).toBe(0);
  const background = await page.locator(".tool").evaluate((tool) => getComputedStyle(tool).backgroundColor);
  expect(background).toBe("rgb(255, 255, 255)");
});
