import { expect, test } from "vitest";
import { clouds } from "../../library/support/index.ts";
import { allowFits, button, compare, expectText, onDisk, pick, tableRows, usePage } from "./support.ts";

const site = usePage();

test("a long run shows each method as it finishes, and Cancel keeps those", async () => {
  const page = await site.open("methods=bks,logistic&search=full&workers=1&repeats=1");
  await pick(page, await onDisk(clouds({ sizes: { common: 7000, rare: 500 } })));
  await allowFits(page, 5);
  await compare(page);
  await expectText(page.locator("kernel-smote .screen").first(), /1 of 2 methods finished/);
  expect(await page.getByText(/^Advice/).count()).toBe(0);
  await button(page, "Cancel").click();
  await expectText(page.locator("kernel-smote .screen").first(), /Stopped early\. These results lack bks\./);
  expect((await tableRows(page, /^Scores on/)).map(([name]) => name)).toEqual([
    expect.stringMatching(/logistic/i),
  ]);
});

test("an iPad, which calls itself a Macintosh, gets a tablet's memory", async () => {
  const budget = async (maxTouchPoints) => {
    const page = await site.open();
    await page.evaluate((points) => {
      const device = {
        userAgent: "Mozilla/5.0 (Macintosh)",
        maxTouchPoints: points,
        deviceMemory: undefined,
      };
      for (const [name, value] of Object.entries(device)) Object.defineProperty(navigator, name, { value });
    }, maxTouchPoints);
    const report = page.evaluate(
      () => new Promise((resolve) => document.addEventListener("result", ({ detail }) => resolve(detail))),
    );
    await pick(page, await onDisk(clouds()));
    await compare(page);
    return (await report).timing.memoryBytes;
  };
  expect([await budget(0), await budget(5)]).toEqual([1.5e9, 2 ** 29]);
});
