import { spawnSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { folderInTest } from "../browser/support/embedded.ts";

test.each(["start", "test"])("npm %s without micromamba says in one line how to get it", (task) => {
  const clone = folderInTest();
  for (const path of ["wasm/tools", "environment.yml"])
    cpSync(fromRoot(path), join(clone, path), { recursive: true });
  const options = { cwd: clone, env: { PATH: clone }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, ["wasm/tools/tasks.mjs", task], options);
  expect(status).toBe(1);
  expect(stdout + stderr).toMatch(/^micromamba .* is needed .* https:\S+\n$/);
  expect(readdirSync(clone).toSorted()).toEqual(["environment.yml", "wasm"]);
});
