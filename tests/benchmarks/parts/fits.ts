import { basename } from "node:path";
import { ensureEnvironment, ensurePython } from "../../../wasm/tools/setup.mjs";
import type { Part } from "../context.ts";
import { gm, ratio, seconds, table } from "../print.ts";
import { here, inPython, measure } from "../runners.ts";

// A prime, so that it does not fall in step with the rare rows of a generated table.
const TEST_EVERY = 19;

// One fit ends before V8 has optimised the WebAssembly by itself, as it soon does in a search.
const OPTIMISED = ["--no-liftoff", "--no-wasm-lazy-compilation"];

export const fits: Part = async ({ data, peerLimit }) => {
  const hasIntelex = process.platform === "linux" && process.arch === "x64";
  await ensurePython();
  if (hasIntelex) await ensureEnvironment("python", "tests/benchmarks/environment.yml");
  const row = table("A single fit on one core, on 95% of the rows", [
    "Work",
    "library",
    "s",
    "GM",
    "ours is faster",
  ]);
  const problems = [
    { path: data.named("large", "phoneme") ?? data.generated("medium"), c: 10, gamma: 1 },
    { path: data.named("large", "magic") ?? data.generated("big"), c: 10, gamma: 0.1 },
  ];
  for (const { path, c, gamma } of problems) {
    const name = `${basename(path, ".csv")}, C ${c}, γ ${gamma}`;
    const args = (library: string) => [path, library, ...[c, gamma, TEST_EVERY].map(String)];
    const inNode = (library: string) =>
      measure(process.execPath, [...OPTIMISED, here("product/fit.mjs"), ...args(library)], {
        limit: peerLimit,
      });
    const ours = await inNode("kernel-smote");
    row(name, "ours", seconds(ours), gm(ours));
    for (const library of ["sklearn", ...(hasIntelex ? ["sklearnex"] : []), "libsvm-js"]) {
      const peer = await (library === "libsvm-js"
        ? inNode(library)
        : inPython("fit.py", args(library), peerLimit));
      row(name, library, seconds(peer), gm(peer), ratio(peer, ours));
    }
  }
};
