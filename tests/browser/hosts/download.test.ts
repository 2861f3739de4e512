import { expect, test } from "vitest";
import { downloadSizes } from "../support/downloads.ts";
import { patientsPath, serveInTest, useChromium } from "../support/embedded.ts";

const open = useChromium();

test("the page is under 100 KB gzipped, and all that a run needs under 750 KB", async () => {
  const { url } = await serveInTest({});
  const { first, run } = await downloadSizes(await open("about:blank"), url, patientsPath);
  expect(run.files).toEqual(
    expect.arrayContaining([expect.stringMatching(/\.wasm$/), expect.stringMatching(/worker/)]),
  );
  expect(first.bytes).toBeLessThan(100_000);
  expect(run.bytes).toBeLessThan(750_000);
});
