import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { fromRoot } from "../../../wasm/tools/paths.mjs";
import { seededRandom } from "../../../web/samples/synthetic-table";

const cli = fromRoot("lib/node/cli.js");
export const input = (name) => fromRoot("tests/inputs", name);
export const keptFile = (name) => fromRoot("tests/library/saved", name);
export const readText = (path) => readFileSync(path, "utf8");

/** A small protocol, for tests that are not about the search. */
export const small = { c: [1, 10], gamma: [0.1, 1], folds: 3, innerFolds: 3, repeats: 1 };
export const smallFlags = [
  "--c",
  "1,10",
  "--gamma",
  "0.1,1",
  "--folds",
  "3",
  "--inner-folds",
  "3",
  "--repeats",
  "1",
];

/** A CSV text without quotes, as an object for each row. */
export function csvRows(text) {
  const [header, ...rows] = text
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(header.map((name, at) => [name, cells[at]])));
}

export const withoutTiming = (report) => ({ ...report, timing: null });
export const codesOf = ({ notes }) => notes.map(({ code }) => code);
export const refusalOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It was not refused.")),
    (error) => error,
  );

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kernel-smote-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function run(program, args, options = {}) {
  return new Promise<{ code; stdout: string; stderr: string }>((resolve) => {
    execFile(program, args, { maxBuffer: 1e8, ...options }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export const command = (...args) => run(process.execPath, [cli, ...args]);

/** Runs a script in which `npx kernel-smote` is the built command, without the time that npx takes to start. */
export function shell(script, cwd) {
  const bin = scratchFolder();
  writeFileSync(join(bin, "npx"), `#!/bin/sh\nshift\nexec "${process.execPath}" "${cli}" "$@"\n`, {
    mode: 0o755,
  });
  return run("bash", ["-ec", script], { cwd, env: { ...process.env, PATH: `${bin}:${process.env.PATH}` } });
}

/** Overlapping clouds in three columns. `sizes` gives each label's rows; `gap` moves the clouds apart. */
export function clouds({
  seed = 1,
  sizes = { common: 90, rare: 30 } as object,
  gap = 1.5,
  name = `clouds-${seed}`,
} = {}) {
  const random = seededRandom(seed);
  const rows = Object.entries(sizes).flatMap(([label, count], index) =>
    Array.from({ length: count }, () => {
      const centre = [Math.cos(2 * index), Math.sin(2 * index), 0];
      return [...centre.map((x) => (gap * x + random.normal()).toFixed(4)), label].join();
    }),
  );
  return new File([["x,y,z,class", ...rows, ""].join("\n")], `${name}.csv`);
}

/** Wide enough for the core to extend its grid of γ. */
export function wideFile() {
  const columns = [...Array(1100).keys()];
  const row = (index) => [...columns.map((column) => Math.sin((index + 1) * (column + 1))), index % 2];
  const header = [...columns.map((column) => `g${column}`), "class"];
  return new File([[header, ...columns.slice(0, 24).map(row)].join("\n")], "wide.csv");
}
