import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { fromRoot, siteFolder } from "../../../wasm/tools/paths.mjs";
import { keelFiles } from "../../library/support/keel.ts";
import { folderInTest, serveInTest, shownReport, writeFiles } from "../support/embedded.ts";
import { strictPolicy } from "../support/index.ts";
import {
  button,
  compare,
  dragAndDrop,
  expectText,
  fileInTest,
  openTab,
  pick,
  save,
  smallQuery,
  usePage,
} from "./support.ts";

const site = usePage();
const fault = (name) => fromRoot("tests/faults/files", name);
const classes = (page) => page.getByRole("region", { name: "Classes" });

/** A file for each library that is loaded on demand, and what its preview shows. */
const onDemand = [
  [fault("pandas-merged-class.xlsx"), /\b72\b/],
  [fault("french-windows-1252.csv"), /récidive/],
  [fromRoot("tests/inputs/parquet/clean-snappy.parquet"), /\b72\b/],
];

async function expectEachToOpen(page, url) {
  for (const [path, shown] of onDemand) {
    await page.goto(url);
    await pick(page, path);
    await expectText(classes(page), shown);
  }
}

test("a plain file loads no reader's library, and the others load theirs", async () => {
  const page = await site.open();
  const libraries = () =>
    site.server.requests.filter(({ url }) => /archive|charset|spreadsheet|parquet/.test(url));
  await pick(page, fromRoot("tests/inputs/clean.csv"));
  await expectText(classes(page), /\b72\b/);
  expect(libraries()).toEqual([]);
  await expectEachToOpen(page, site.server.url);
  expect(libraries()).not.toEqual([]);
});

test("the libraries load from another origin, under the strict policy", async () => {
  const tools = await serveInTest({ headers: () => ({ "access-control-allow-origin": "*" }) });
  const html = `<!doctype html><title>Host</title><script type="module" src="${tools.url}kernel-smote.js"></script><kernel-smote></kernel-smote>`;
  const headers = () => ({ "content-security-policy": strictPolicy(new URL(tools.url).origin) });
  const host = await serveInTest({ folders: {}, files: { "/host.html": html }, headers });
  await expectEachToOpen(await site.open(), `${host.url}host.html`);
});

test("the offline page holds them", async () => {
  await expectEachToOpen(await site.open(), pathToFileURL(join(siteFolder, "offline.html")).href);
});

test("one click makes the blanks the other class", async () => {
  const page = await site.open(`${smallQuery}&methods=svc`);
  await pick(page, fault("yes-or-blank.csv"));
  await expectText(page.getByRole("alert"), /blank in 205 rows/);
  await button(page, 'Count the blanks as "no"').click();
  await expectText(classes(page), /\b205\b/);
  await compare(page);
  expect((await shownReport(page)).datasets[0]).toMatchObject({ rows: 240, positive: "Yes" });
  await openTab(page, "Export");
  await page.getByText("240 rows; rows with a blank class counted as “no”; the column").waitFor();
});

test("a dropped folder of published folds is one data set, whose folds can be saved", async () => {
  const folder = folderInTest();
  writeFiles(folder, { ...(await keelFiles("first", 1)), "notes.pdf": "%PDF-" });
  const page = await site.open(`${smallQuery}&methods=svc`);
  await dragAndDrop(page, folder);
  await compare(page);
  expect((await shownReport(page)).datasets).toMatchObject([{ name: "first", rows: 120, folds: 3 }]);
  await openTab(page, "Export");
  const lines = (await save(page, "Save folds")).text.trim().split("\n");
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([
    361,
    "first,1,1,train,41,common",
    "first,1,3,test,120,rare",
  ]);
});

test("a dropped zip of several data sets is a study", async () => {
  const archive = zipSync({ ...(await keelFiles("first", 1)), ...(await keelFiles("second", 2)) });
  const page = await site.open();
  await dragAndDrop(page, fileInTest("keel.zip", archive));
  await expectText(
    page.getByRole("list", { name: "Files of the study" }),
    /first.*120 rows.*second.*120 rows/s,
  );
});
