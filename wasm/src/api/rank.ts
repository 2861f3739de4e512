import { KernelSmoteError } from "../errors";
import { type Input, inputLabel, postedInput } from "./input";
import { optionFields } from "../options/fields";
import { resolveOptions } from "../options/resolve";
import type { Options, ResolvedOptions, Settings } from "../options/schema";
import { optionText } from "../options/text";
import { type Call, withCall } from "./call";
import { quoted } from "../text/wording";
import { assembleReport, chanceOver, checkControl, reportHeading } from "./assemble";
import { familyRows, withFamilies } from "../report/families";
import { checkReport } from "../report/file";
import type { DatasetReport, Report, ScoreTable } from "../report/schema";
import { joinScores } from "../report/join-scores";
import { mainMetric } from "../report/standing";
import { uniqueName } from "../text/unique-name";
import type { CallOptions } from "./progress";

function isReport(input: Input | Report): input is Report {
  return typeof input === "object" && "format" in input;
}

async function open(
  call: Call,
  input: Input | Report,
  options: ResolvedOptions,
  alone: boolean,
): Promise<Report | ScoreTable> {
  if (isReport(input)) return checkReport(input);
  return call.run("readScores", { input: await postedInput(input, call.signal), options, alone });
}

/** The order of the methods and kernels changes no result. Grids are in order already. */
function comparable(value: unknown): string {
  return JSON.stringify(Array.isArray(value) ? value.toSorted() : (value ?? null));
}

function requireSameSettings(first: Report, other: Report): void {
  for (const field of optionFields.filter(({ group }) => group === "settings")) {
    const values = [first, other].map(
      ({ settings }) => settings?.[field.key as keyof Settings] ?? field.default,
    );
    if (comparable(values[0]) === comparable(values[1])) continue;
    const [one, another] = [first, other].map(({ datasets }, index) => {
      const value = values[index] === undefined ? "unset" : optionText(field, values[index]);
      return `${value} for ${quoted(datasets[0].name)}`;
    });
    throw new KernelSmoteError(
      "different-settings",
      `These reports were made with different settings: ${field.name} is ${one} and ${another}. Run them again with the same settings.`,
      { option: field.key },
    );
  }
}

/** Names are made unique as in one run. The same result twice would count as two pieces of evidence. */
function joinDatasets(reports: Report[]): DatasetReport[] {
  const seen = new Set<string>();
  const names: string[] = [];
  return reports
    .flatMap(({ datasets }) => datasets)
    .map((dataset) => {
      const identity = JSON.stringify([dataset.name, dataset.methods]);
      if (seen.has(identity)) {
        throw new KernelSmoteError(
          "repeated-dataset",
          `The results for ${quoted(dataset.name)} are given twice. Give each report once.`,
        );
      }
      seen.add(identity);
      const name = uniqueName(dataset.name, names);
      names.push(name);
      return { ...dataset, name };
    });
}

async function rankScoreTable(call: Call, scoreTable: ScoreTable, control?: string): Promise<Report> {
  const { methods, rows, lowerIsBetter } = scoreTable;
  checkControl(control, methods);
  const [score] = await call.run("rank", [
    { methods, scores: rows.map(({ scores }) => scores), lowerIsBetter, control },
  ]);
  const timing = call.timing();
  return {
    ...reportHeading,
    settings: null,
    timing,
    datasets: [],
    failures: [],
    ranking: { score },
    scoreTable,
  };
}

/** The ranking tests, on one table of scores, on saved reports (as objects or files), or on both together. */
export async function rank(
  inputs: Input | Report | (Input | Report)[],
  { signal, ...given }: Options & Pick<CallOptions, "signal"> = {},
): Promise<Report> {
  const options = resolveOptions(given);
  const files = [inputs].flat();
  if (files.length === 0) throw new KernelSmoteError("bad-input", "There is nothing to rank. Give a file.");

  return withCall(options, signal, async (call) => {
    const opened = await Promise.all(
      files.map((file) =>
        open(call, file, options, files.length === 1).catch((error: unknown) => {
          if (files.length === 1 || isReport(file) || !(error instanceof KernelSmoteError)) throw error;
          throw new KernelSmoteError(error.code, `${inputLabel(file)}: ${error.message}`, error.details);
        }),
      ),
    );
    const tables = opened.flatMap((item) => ("format" in item ? (item.scoreTable ?? []) : item));
    const reports = opened.filter((item): item is Report => "format" in item && !item.scoreTable);
    if (tables.length > 1) {
      throw new KernelSmoteError(
        "several-score-tables",
        `${quoted(tables[0].name)} and ${quoted(tables[1].name)} are both tables of scores. Put their columns into one table.`,
      );
    }
    const table = tables.at(0);
    const lowerIsBetter = Boolean(table?.lowerIsBetter) || options.lowerIsBetter;
    if (table && reports.length === 0)
      return rankScoreTable(call, { ...table, lowerIsBetter }, options.control);
    if (lowerIsBetter) {
      throw new KernelSmoteError(
        "bad-option",
        "In a report, higher is always better. Leave out lower-is-better.",
      );
    }

    for (const report of reports) requireSameSettings(reports[0], report);
    const failures = reports.flatMap((report) => report.failures);
    const datasets = withFamilies(joinDatasets(reports));
    if (table) {
      const joined = joinScores(datasets, table, given.metric ?? mainMetric(reports[0]));
      const rows = familyRows(
        datasets,
        joined.rows.map(({ scores }) => scores),
      );
      return {
        ...(await rankScoreTable(call, { ...joined, rows }, options.control)),
        chance: await chanceOver(call, datasets),
      };
    }
    checkControl(options.control, Object.keys(datasets[0].methods));
    // Another report may hold what one of them was stopped before.
    const unfinished = new Set(reports.flatMap((report) => report.unfinished ?? []));
    for (const { name } of [...datasets, ...failures]) unfinished.delete(name);
    return assembleReport(
      call,
      reports[0].settings as Settings,
      datasets,
      failures,
      [...unfinished],
      options.control,
    );
  });
}
