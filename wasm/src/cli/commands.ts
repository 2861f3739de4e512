import { readFile } from "node:fs/promises";
import type { Description } from "../dataset/types";
import { containsRows, modelPrivacyNote, parseModel } from "../model/file";
import { modelParts } from "../model/parts";
import { predictCsv, type PredictionSummary } from "../api/predict";
import { importance, train } from "../api/train";
import type { Options } from "../options";
import { fileError } from "../pool/node/files";
import { joined, plural, quoted, withThousands } from "../text/wording";
import { duration, percent } from "../report/format";
import { mainMetric, scoreOf } from "../report/standing";
import { metrics } from "../text/metrics";
import { type OutOfFold, predictionsCsv } from "../report/predictions";
import type { Report } from "../report/schema";
import { evaluationTables, importanceTable } from "../report/tables";
import { compare } from "../api/compare";
import { estimate } from "../api/estimate";
import { rank } from "../api/rank";
import { type Flags, optionsFromFlags } from "./flags";
import { checkOutputs, deliverAll, writeAtomically } from "./output-file";
import { checkedExports, exportReport } from "./report-files";
import { output, print, progressLine, tell } from "./terminal";
import { columnsLine, dataLine, noteLines, reportLines, tableLines } from "./text";

type ReportFlags = Flags & { json?: boolean; out?: string; export?: string[] };

const worthAnnouncingSeconds = 15;

function announce(descriptions: Description[], options: Options): void {
  const { seconds, maxTrain, quickSeconds = 0 } = estimate(descriptions, options);
  if (seconds < worthAnnouncingSeconds) return;
  const quick = maxTrain
    ? ` For a quick run of about ${duration(quickSeconds)}, add --max-train ${maxTrain}.`
    : "";
  tell(`This will take roughly ${duration(seconds)}.${quick}`);
}

/** Says each method's score once, as it finishes. */
function methodLines(): (partial: Report) => void {
  const told = new Set<string>();
  return (partial) => {
    const metric = mainMetric(partial);
    for (const [key, method] of Object.entries(partial.datasets[0].methods)) {
      if (!told.has(key))
        tell(`Finished ${key}: ${metrics[metric].short} ${percent(scoreOf(method, metric).mean)}.`);
      told.add(key);
    }
  };
}

/** Files come first: whoever reads the output may leave, or never read. */
function deliver(
  report: Report,
  { json, out, export: exports }: ReportFlags,
  saveMore?: () => Promise<void> | undefined,
): Promise<void> {
  const text = `${JSON.stringify(report)}\n`;
  // The other files' results come out, but a script must not take the study for complete.
  if (report.failures.length > 0) process.exitCode = 2;
  return deliverAll([
    () => (out === undefined ? undefined : writeAtomically(out, (write) => write(text))),
    () => saveMore?.(),
    () => exportReport(report, exports),
    () => {
      tell(
        ...report.datasets.flatMap(({ notes, name }) => noteLines(notes, name)),
        ...report.failures.map(
          ({ name, code, message }) => `error (${code}): ${name} was left out. ${message}`,
        ),
      );
      return json ? output(text) : print(reportLines(report));
    },
  ]);
}

export async function compareCommand(
  files: string[],
  flags: ReportFlags & { predictions?: string; test?: string },
): Promise<void> {
  const options = optionsFromFlags(flags);
  await checkOutputs(
    [flags.out, flags.predictions, ...checkedExports(flags.export)],
    [...files, ...(flags.test === undefined ? [] : [flags.test])],
  );
  const predictions = new Map<string, OutOfFold>();
  const report = await compare(files, {
    ...options,
    test: flags.test,
    onStart: (descriptions) => announce(descriptions, options),
    onProgress: progressLine(),
    onMethods: methodLines(),
    onPredictions: flags.predictions ? (_, found) => predictions.set(found.dataset, found) : undefined,
  });
  const inOrder = report.datasets.flatMap(({ name }) => predictions.get(name) ?? []);
  await deliver(report, flags, () =>
    flags.predictions === undefined
      ? undefined
      : writeAtomically(flags.predictions, async (write) => {
          for (const chunk of predictionsCsv(inOrder)) await write(chunk);
        }),
  );
}

export async function rankCommand(files: string[], flags: ReportFlags): Promise<void> {
  await checkOutputs([flags.out, ...checkedExports(flags.export)], files);
  await deliver(await rank(files, optionsFromFlags(flags)), flags);
}

export async function trainCommand(file: string, flags: Flags & { out: string }): Promise<void> {
  const options = { ...optionsFromFlags(flags), onProgress: progressLine() };
  await checkOutputs([flags.out], [file]);
  const model = await train(file, options);
  await writeAtomically(flags.out, (write) => write(`${JSON.stringify(model)}\n`));
  const cost = model.notes.filter(({ code }) => code === "fewer-vectors");
  tell(...noteLines(model.notes.filter((note) => !cost.includes(note))));
  if (containsRows(model)) tell(`note: ${modelPrivacyNote}`);
  await print([
    dataLine({ ...model, target: model.target.name }),
    columnsLine(model.columns.map(({ name }) => name)),
    `Saved ${flags.out}: ${model.method} with ${modelParts(model)}.`,
    ...cost.map(({ message }) => message),
  ]);
  if (flags.importance) await print(tableLines(importanceTable(await importance(file, options))));
}

export async function predictCommand(
  modelFile: string,
  file: string,
  flags: Flags & { out?: string },
): Promise<void> {
  const options = optionsFromFlags(flags);
  await checkOutputs([flags.out], [modelFile, file]);
  const bytes = await readFile(modelFile).catch((error: unknown) => {
    throw fileError("read", modelFile, error);
  });
  const model = parseModel(new TextDecoder().decode(bytes));
  // Rows on the terminal would run into the progress line.
  const onProgress = flags.out === undefined && process.stdout.isTTY ? undefined : progressLine();
  const run = (write: (chunk: string) => Promise<void>): Promise<PredictionSummary> =>
    predictCsv(model, file, { ...options, onProgress, write });
  const { rows, counts, notes, evaluation } = await (flags.out === undefined
    ? run(output)
    : writeAtomically(flags.out, run));
  const tally = model.classes.map(({ label }, index) => `${withThousands(counts[index])} ${quoted(label)}`);
  tell(...noteLines(notes), `Predicted ${plural(rows, "row")}: ${joined(tally)}.`);
  if (evaluation) tell(...evaluationTables(evaluation, model.method).flatMap(tableLines));
}
