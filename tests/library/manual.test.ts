import { copyFileSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { optionFields, parseReport } from "kernel-smote";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { examples } from "../browser/support/manual";
import { input, readText, run, scratchFolder, shell, withoutTiming } from "./support";

/** A reader's folder, with the files that the examples name. */
function readersFolder() {
  const folder = scratchFolder();
  for (const name of ["data", "node_modules"]) mkdirSync(join(folder, name));
  symlinkSync(fromRoot(), join(folder, "node_modules/kernel-smote"));
  for (const [name, source] of Object.entries({
    "patients.csv": "clean.csv",
    "new-patients.csv": "missing-values.csv",
    "scores.csv": "scores-paper-gm.csv",
    "data/a.csv": "no-header.csv",
    "data/b.csv": "far-apart.csv",
  })) {
    copyFileSync(input(source), join(folder, name));
  }
  return folder;
}

test.each([
  ["Compare", /On held-out rows.*mean: 0\.\d/s],
  ["Studies, progress and cancelling", /2 finished.*bks: \d/s],
  ["Train and predict", /^(yes|no) \S+ 0\.\d+\n$/],
  ["Errors", /^unknown-column /],
])("library: %s", async (heading, output) => {
  const cwd = readersFolder();
  writeFileSync(join(cwd, "example.mjs"), examples(heading, "library")[0]);
  expect(await run(process.execPath, ["example.mjs"], { cwd })).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.stringMatching(output),
  });
});

test.each([
  [
    "command-line",
    "Compare",
    "head -2 held-out.csv",
    /bks\/linear.*class,predicted,score,probability\na,svc,1,\d,1,/s,
  ],
  [
    "command-line",
    "Export",
    "cat tables.tex methods.txt folds.md",
    /toprule.*outer folds.*The folds of svc/s,
  ],
  ["command-line", "Resample", "head -1 more-patients.csv", /Do not trust.*relapse,synthetic/s],
  ["command-line", "Rank", "", /19\.35/],
  ["models", "Train and predict", "head -1 scored.csv", /relapse,predicted,score,probability/],
  ["models", "Why this row", "", /probability,reason_1,effect_1,.*effect_3/],
  ["models", "A smaller model", "", /10 vectors in place of/],
  ["models", "Score in Python, Java or C#", "ls", /^model\.onnx$/m],
  ["models", "Which columns matter", "", /^marker +\d/m],
])("%s: %s", async (page, heading, after, output) => {
  expect(await shell(examples(heading, page)[0] + after, readersFolder())).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(output),
  });
});

test("command-line: many machines give the report of one run", async () => {
  const folder = readersFolder();
  const [parallel, slurm] = examples("Many machines", "command-line");
  const report = async (script) => withoutTiming(parseReport((await shell(script, folder)).stdout));
  const oneRun = await report("npx kernel-smote compare data/*.csv --json");
  expect(await report(`${parallel.trim()} --json`)).toEqual(oneRun);
  const array = `rm data/*.json; for SLURM_ARRAY_TASK_ID in 0 1; do\n${slurm}done`;
  expect(await report(`${array}; npx kernel-smote rank data/*.json --json`)).toEqual(oneRun);
});

test("every option is in the manual", () => {
  const manual = ["command-line", "input"].map((page) => readText(fromRoot(`docs/${page}.md`))).join();
  const mentioned = new Set(manual.match(/(?<=--)[a-z][a-z\d-]*/g));
  expect(optionFields.map(({ name }) => name).filter((name) => !mentioned.has(name))).toEqual([]);
});
