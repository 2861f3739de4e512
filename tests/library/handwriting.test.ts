import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { compare } from "kernel-smote";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { ensurePython } from "../../wasm/tools/setup.mjs";
import { scratchFolder } from "./support";

const data = process.env.KERNEL_SMOTE_DATA;

test.skipIf(!data)(
  "the handwriting example's table and stages run (skipped unless KERNEL_SMOTE_DATA is set)",
  async () => {
    const cwd = scratchFolder();
    const python = join(await ensurePython(), "python");
    execFileSync(python, [fromRoot("docs/handwriting.py"), resolve(data, "handwriting")], { cwd });
    const { datasets } = await compare(new File([readFileSync(join(cwd, "letters.csv"))], "letters.csv"), {
      target: "letter",
      group: "writer",
      methods: ["svc"],
      c: [10],
      gamma: [0.01],
      multiclass: "tree",
      hierarchy: JSON.parse(readFileSync(join(cwd, "stages.json"), "utf8")),
    });
    expect(datasets[0].classes.map(({ count }) => count)).toEqual(Array(52).fill(22));
    expect(datasets[0].methods.svc.acc.mean).toBeGreaterThan(0.6);
  },
);
