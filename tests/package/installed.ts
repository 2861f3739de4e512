import type { Page } from "playwright-core";
import { expect } from "vitest";
import { runIn, startIn } from "../browser/support/commands.ts";
import {
  defaultMethods,
  expectPageToCompare,
  patients,
  shownReport,
  writeFiles,
} from "../browser/support/embedded.ts";

export async function install(folder: string, source: string) {
  writeFiles(folder, { "package.json": '{ "type": "module" }', "patients.csv": patients });
  await runIn(folder, "npm", ["install", "--prefer-offline", "--no-audit", source]);
}

/** The installed command and the page that it serves give the same comparison. */
export async function expectMainJob(folder: string, open: (url: string) => Promise<Page>) {
  const command = ["--no", "--", "kernel-smote"];
  const { datasets } = JSON.parse(
    await runIn(folder, "npx", [...command, "compare", "patients.csv", "--json"]),
  );
  expect(Object.keys(datasets[0].methods)).toEqual(defaultMethods);

  const page = await open(await startIn(folder, "npx", [...command, "serve", "--port", "0"]));
  await expectPageToCompare(page);
  expect((await shownReport(page)).datasets[0].methods).toEqual(datasets[0].methods);
}
