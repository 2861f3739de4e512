import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseReport } from "kernel-smote";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { command, input, keptFile, readText, scratchFolder, shell } from "./support";

const compare = `npx kernel-smote compare "${input("clean.csv")}" --methods svc --c 1 --gamma 1 --folds 2`;
const model = keptFile("1/models/bks.json");

test("a reader that leaves at once costs no file", async () => {
  const folder = scratchFolder();
  await shell(`set -o pipefail; ${compare} --json --out r.json --predictions p.csv 2>&1 | true`, folder).then(
    ({ code }) => expect(code).toBe(0),
  );
  expect(parseReport(readText(join(folder, "r.json"))).datasets).toHaveLength(1);
  expect(readText(join(folder, "p.csv")).trimEnd().split("\n")).toHaveLength(91);
});

test("a short write to standard output is an error", async () => {
  const { code, stderr } = await shell(`ulimit -f 1; ${compare} --json > r.json`, scratchFolder());
  expect([code, stderr]).toEqual([1, expect.stringContaining("Cannot write the output")]);
});

test("a file that cannot be saved after all leaves the report on standard output", async () => {
  const folder = scratchFolder();
  const { code, stdout } = await shell(`ulimit -f 1; ${compare} --json --out r.json`, folder);
  expect([code, parseReport(stdout).datasets.length, readdirSync(folder)]).toEqual([2, 1, []]);
});

test("an output that cannot be written is found before the input is read", async () => {
  const folder = scratchFolder();
  const outputs = [join(input("clean.csv"), "r.json"), join(folder, "r".repeat(300))];
  // Root may write anywhere.
  if (process.getuid() !== 0) outputs.push(join(folder, "earlier.json"));
  writeFileSync(join(folder, "earlier.json"), "");
  chmodSync(folder, 0o500);
  for (const out of outputs) {
    expect((await command("compare", "absent.csv", "--out", out)).stderr).toContain("Cannot write");
  }
  chmodSync(folder, 0o700);
});

test("a hang-up leaves no part file", async () => {
  const folder = scratchFolder();
  // It waits for rows from a pipe, with its output open.
  await shell("mkfifo rows", folder);
  const args = [fromRoot("lib/node/cli.js"), "predict", model, "rows", "--out", "scored.csv"];
  const child = spawn(process.execPath, args, { cwd: folder });
  const drafts = new Set();
  // The first draft is only the trial of the folder.
  const watcher = watch(folder, (_, name) => drafts.add(name).size === 2 && child.kill("SIGHUP"));
  const [, signal] = await once(child, "exit");
  watcher.close();
  expect([signal, readdirSync(folder)]).toEqual(["SIGHUP", ["rows"]]);
});

test.runIf(process.platform === "linux")("a scheduler's limit on addresses stops nothing", async () => {
  const script = `ulimit -v 8000000; ${compare} --workers 8; npx kernel-smote predict "${model}" "${input("clean.csv")}"`;
  const { code, stdout } = await shell(script, scratchFolder());
  expect([code, stdout]).toEqual([0, expect.stringMatching(/^clean: 90 rows[^]*,predicted,score/)]);
});
