#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { KernelSmoteError } from "../errors";
import { compareCommand, predictCommand, rankCommand, trainCommand } from "./commands";
import { exportCommand } from "./export-command";
import { addFlags, methodsHelp } from "./flags";
import { foldsCommand } from "./folds-command";
import { needsRelaunch, relaunch } from "./relaunch";
import { reportFormatsHelp } from "./report-files";
import { isResampleField, resampleCommand, samplersHelp } from "./resample-command";
import { serveCommand } from "./serve";
import { OutputError, tell } from "./terminal";

const badInputExit = 2;
const scoringKeys = ["force", "why"];

const exportHelp = `Also write ${reportFormatsHelp}. May be repeated.`;
const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const program = new Command("kernel-smote")
  .description(description)
  .version(version)
  .showHelpAfterError("Add --help for the commands and their options.")
  .exitOverride();

program
  .command("serve", { isDefault: true })
  .description("serve the page on localhost and print its address")
  .option("--port <number>", "The port; 0 takes any. Default: 8080, or any if that is taken.")
  .configureOutput({
    // A word that is not a command lands here, as an argument of the default one.
    outputError: (text, write) =>
      write(
        text.includes("too many arguments")
          ? `error: unknown command. For a file, use: kernel-smote compare FILE\n`
          : text,
      ),
  })
  .action(serveCommand);

addFlags(
  program
    .command("compare <file...>")
    .description("the nested comparison; several files, or a folder or zip of them, add the ranking tests")
    .option("--json", "Print the report as JSON, in place of tables.")
    .option("--out <file>", "Also save the report as JSON.")
    .option("--export <file>", exportHelp, collect)
    .option("--test <file>", "Tune and train on all of the one file that is given, and test on this.")
    .option("--predictions <file>", "Save the out-of-fold predictions as CSV.")
    .addHelpText("after", methodsHelp)
    .action(compareCommand),
  ({ group, key }) => group !== "call" || key === "control" || key === "force",
);

addFlags(
  program
    .command("rank <file...>")
    .description("ranking tests on a table of scores, on saved reports, or on both")
    .option("--json", "Print the report as JSON, in place of tables.")
    .option("--out <file>", "Also save the report as JSON.")
    .option("--export <file>", exportHelp, collect)
    .action(rankCommand),
  ({ group, key }) => group === "reading" || ["lowerIsBetter", "control", "metric", "workers"].includes(key),
);

addFlags(
  program
    .command("folds <file...>")
    .description("the outer folds of compare as CSV, to test another program on")
    .option("--out <file>", "Write the folds to a file, in place of standard output.")
    .option("--test <file>", "The file that compare would test on.")
    .action(foldsCommand),
  ({ group, key }) => group !== "call" || key === "force",
);

addFlags(
  program
    .command("train <file>")
    .description("tune on all rows, fit, and save a model")
    .requiredOption("--out <model>", "Where to save the model.")
    .option("--importance", "Also print each column's permutation importance.")
    .addHelpText("after", methodsHelp)
    .action(trainCommand),
  ({ key }) => !["methods", "lowerIsBetter", "control", "subgroup", ...scoringKeys].includes(key),
);

addFlags(
  program
    .command("resample <file>")
    .description("the table with a sampler's synthetic rows, as CSV")
    .requiredOption("--out <file>", "Where to save the rows.")
    .option("--method <name>", samplersHelp)
    .action(resampleCommand),
  isResampleField,
);

addFlags(
  program
    .command("predict <model> <file>")
    .description("the file's rows as CSV, with predicted and score added")
    .option("--out <file>", "Write the rows to a file, in place of standard output.")
    .action(predictCommand),
  ({ group, key }) =>
    group === "reading" || group === "machine" || ["threshold", "subgroup", ...scoringKeys].includes(key),
);

program
  .command("export <file>")
  .description("a saved report's tables or methods paragraph, or a saved model as ONNX")
  .requiredOption(
    "--out <file>",
    `What to write: ${reportFormatsHelp}; .onnx for a model. May be repeated.`,
    collect,
  )
  .option("--tables <name>", "Which tables, such as ranking, recalls or folds. Default: the main ones.")
  .option("--metric <name>", "The metric that the tables go by. Default: the one that was optimised.")
  .action(exportCommand);

// `output` hears of its own failures. Notes that nobody reads must not stop a run from being saved.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => undefined);

try {
  await (needsRelaunch() ? relaunch() : program.parseAsync());
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : badInputExit;
  else if (error instanceof OutputError) {
    if (!error.readerLeft) {
      tell(`error: ${error.message}`);
      process.exitCode = 1;
    }
  } else if (error instanceof KernelSmoteError) {
    tell(...`error (${error.code}): ${error.message}`.split("\n"));
    process.exitCode = ["internal", "worker-died", "out-of-memory"].includes(error.code) ? 1 : badInputExit;
  } else throw error;
}
