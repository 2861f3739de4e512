import { resample } from "kernel-smote";
import { expect, test } from "vitest";
import { input, small } from "../../library/support/index.ts";
import { compare, expectText, openTab, pick, save, smallQuery, usePage } from "./support.ts";

const site = usePage();

test("the page saves the library's resampled rows, and warns about them", async () => {
  const page = await site.open(`${smallQuery}&methods=svc`);
  await pick(page, input("clean.csv"));
  await compare(page);
  await openTab(page, "Export");
  await page.getByLabel("Sampler").selectOption("smote");
  const { text } = await save(page, "Save resampled rows");
  const { csv } = await resample(input("clean.csv"), { ...small, method: "smote" });
  expect(text.replace(/^\ufeff/, "")).toBe(await csv.text());
  await expectText(page.locator("ks-resampler").getByRole("status"), /90 real and .*Do not trust scores/);
});
