import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { fromRoot, siteFolder } from "../../../wasm/tools/paths.mjs";
import { ensurePython } from "../../../wasm/tools/setup.mjs";
import { runIn } from "../support/commands.ts";
import { examples } from "../support/index.ts";
import {
  expectComparison,
  folderInTest,
  patients,
  serveInTest,
  shownReport,
  useChromium,
  writeFiles,
} from "../support/embedded.ts";

const open = useChromium();
const element = (src: string) => `<kernel-smote src="${src}" methods="svc,bks" autorun></kernel-smote>`;
const vitepress = fromRoot("node_modules/.bin/vitepress");

/** Follows a link and goes back, and checks that the site swapped pages without loading one. */
async function goAwayAndBack(page: Page, link: string) {
  await page.evaluate("window.neverReloaded = true");
  await page.getByRole("link", { name: link, exact: true }).last().click();
  await page.locator("kernel-smote").waitFor({ state: "detached" });
  await page.goBack();
  await page.locator("kernel-smote").waitFor();
  expect(await page.evaluate("window.neverReloaded")).toBe(true);
}

test("MkDocs Material with instant navigation", async () => {
  const folder = folderInTest();
  const { url } = await serveInTest({ folders: { "/": join(folder, "site") } });
  const theme = "theme: { name: material, font: false, features: [navigation.instant] }";
  writeFiles(folder, {
    "mkdocs.yml": `site_name: Course\nsite_url: ${url}\n${theme}\n${examples("MkDocs Material")[0]}`,
    "docs/index.md": "# Course",
    "docs/lesson.md": `# Lesson\n\n[Away](index.md)\n\n${element("../patients.csv")}`,
    "docs/patients.csv": patients,
  });
  cpSync(siteFolder, join(folder, "docs/kernel-smote"), { recursive: true });
  await runIn(folder, join(await ensurePython(), "mkdocs"), ["build", "--strict"]);

  const page = await open(`${url}lesson/`);
  await expectComparison(page);
  await goAwayAndBack(page, "Away");
  await expectComparison(page);
});

test("Sphinx", async () => {
  const folder = folderInTest();
  const [conf, rst] = examples("Sphinx");
  writeFiles(folder, {
    "conf.py": conf,
    "index.rst": `Lesson\n======\n\n${rst}`,
    "_static/patients.csv": patients,
  });
  cpSync(siteFolder, join(folder, "_static/kernel-smote"), { recursive: true });
  await runIn(folder, join(await ensurePython(), "sphinx-build"), ["-W", ".", "site"]);
  const { url } = await serveInTest({ folders: { "/": join(folder, "site") } });
  await expectComparison(await open(url));
});

test("VitePress", async () => {
  const folder = folderInTest();
  writeFiles(folder, {
    ".vitepress/config.mjs": examples("VitePress")[0],
    "index.md": `# Lesson\n\n[Away](other.md)\n\n${element("patients.csv")}`,
    "other.md": "# Other",
    "public/patients.csv": patients,
  });
  cpSync(siteFolder, join(folder, "public/kernel-smote"), { recursive: true });
  symlinkSync(fromRoot("node_modules"), join(folder, "node_modules"));
  await runIn(folder, vitepress, ["build"]);
  const { url } = await serveInTest({ folders: { "/": join(folder, ".vitepress/dist") } });

  const page = await open(url);
  await expectComparison(page);
  await goAwayAndBack(page, "Away");
  await expectComparison(page);
});

test("the manual builds with no dead link, and its element is live on a sub-path", async () => {
  const folder = folderInTest();
  await runIn(fromRoot(), vitepress, ["build", "docs", "--outDir", folder, "--base", "/manual/"]);
  const { url } = await serveInTest({ folders: { "/manual/": folder } });
  const page = await open(`${url}manual/embedding.html`);
  expect(Object.keys((await shownReport(page)).datasets[0].methods)).toEqual(["svc", "bks"]);

  const links = await page.locator(".VPSidebar a").evaluateAll((all) => all.map(({ href }) => href));
  expect(links.length).toBeGreaterThan(10);
  for (const link of links) expect((await fetch(link)).status, link).toBe(200);
});
