import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Argument, Command } from "commander";
import type { Part } from "./context.ts";
import { Data } from "./data.ts";
import { cores } from "./parts/cores.ts";
import { featureTimes } from "./parts/features.ts";
import { fileParts } from "./parts/files.ts";
import { fits } from "./parts/fits.ts";
import { methodParts } from "./parts/methods.ts";
import { pageParts } from "./parts/page.ts";
import { protocolParts } from "./parts/protocol.ts";
import { qualityParts } from "./parts/quality.ts";
import { scaleParts } from "./parts/scale.ts";
import { vectors } from "./parts/vectors.ts";
import { withPage } from "./runners.ts";

const { magic, ...quickerParts } = protocolParts;
const parts: Record<string, Part> = {
  ...pageParts,
  ...fileParts,
  fits,
  vectors,
  ...quickerParts,
  ...methodParts,
  features: featureTimes,
  ...qualityParts,
  magic,
  cores,
  ...scaleParts,
};

const program = new Command("npm run bench --")
  .description(
    "Times the product beside its peers, one at a time on the same cores, and prints Markdown tables.",
  )
  .addArgument(
    new Argument("[parts...]", "what to run, in this order; by default all").choices(Object.keys(parts)),
  )
  .option(
    "--data <folder>",
    "CSV files with the class last, at its top or in paper/, more/, large/, multiclass/, field/ and field-large/; without it, generated sets",
    process.env.KERNEL_SMOTE_DATA,
  )
  .option("--hosts <names>", "where the product runs", "chromium,node")
  .option(
    "--workers <n>",
    "workers of the product, and processes of the peer",
    Number,
    availableParallelism(),
  )
  .option(
    "--peer-folds <n>",
    "run the peer on n of the 5 outer folds and scale its time up (≈); 0 leaves it out. On two cores, an odd n slows the tuned peer",
    Number,
    5,
  )
  .option(
    "--peer-limit <seconds>",
    "stop a peer after this long, and print a lower bound (>)",
    Number,
    Infinity,
  )
  .option("--scale <factor>", "multiply the rows of generated sets", Number, 1);

export async function main(args: string[]) {
  const { data: folder, hosts, scale, ...options } = program.parse(args, { from: "user" }).opts();
  const scratch = mkdtempSync(join(tmpdir(), "kernel-smote-bench-"));
  process.once("exit", () => rmSync(scratch, { recursive: true }));
  process.on("SIGINT", () => process.exit(130));
  const data = new Data(scratch, folder && resolve(process.env.INIT_CWD ?? "", folder), scale);
  const context = { ...options, data, hosts: hosts.split(",") };

  const chromium = await withPage("", async (_, browser) => browser.version());
  console.log(
    `${cpus()[0].model}, ${options.workers} workers. Chromium ${chromium}, Node ${process.version}.`,
  );
  for (const name of program.args.length > 0 ? program.args : Object.keys(parts)) {
    try {
      await parts[name](context);
    } catch (error) {
      console.error(`\nThe part "${name}" failed:`, error);
      process.exitCode = 1;
    }
  }
}
