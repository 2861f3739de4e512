import type { Page } from "playwright-core";

export async function startComparison(page: Page, path: string) {
  await page.locator("input[type=file]").first().setInputFiles(path);
  await page.getByRole("button", { name: /^Compare/ }).click();
}
