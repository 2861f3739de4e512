// Each of these installs the toolchain and compiles the last commit, so `npm run test:install` runs them on request.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { runIn, startIn } from "../browser/support/commands.ts";
import { expectPageToCompare, folderInTest, useChromium } from "../browser/support/embedded.ts";
import { expectMainJob, install } from "./installed.ts";

describe.runIf(import.meta.env.MODE === "install")("from source", { timeout: 3_600_000 }, () => {
  const open = useChromium();

  test("a git URL installs the command and the page", async () => {
    const folder = folderInTest();
    await install(folder, `git+${pathToFileURL(fromRoot()).href}`);
    await expectMainJob(folder, open);
  });

  test("npm start and npm test work on a fresh clone", async () => {
    const clone = join(folderInTest(), "clone");
    await runIn(fromRoot(), "git", ["clone", "--quiet", ".", clone]);
    expect(existsSync(join(clone, ".toolchain"))).toBe(false);
    await expectPageToCompare(await open(await startIn(clone, "npm", ["start", "--", "--port", "0"])));
    expect(await runIn(clone, "npm", ["test"])).toContain("100% tests passed");
  });
});
