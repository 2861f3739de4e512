// A report's tables and methods paragraph as files, in the format that each file's name ends in.
import { extname } from "node:path";
import { KernelSmoteError } from "../errors";
import { methodsParagraph, tableChoices, tableFormats } from "../export";
import type { Report } from "../report/schema";
import { type MetricName, metricNames } from "../text/metrics";
import { quoted } from "../text/wording";
import { writeAtomically } from "./output-file";

export interface Selection {
  tables?: string;
  metric?: string;
}

type Writer = (report: Report, selection: Selection) => string;

export const reportFormatsHelp = ".tex, .md or .csv for the tables, or .txt for the methods paragraph";

function chosen<T extends string>(option: string, value: string, choices: T[]): T {
  const choice = choices.find((each) => each === value);
  if (choice) return choice;
  throw new KernelSmoteError(
    "bad-option",
    `The option ${option} cannot be ${quoted(value)} here. Give one of ${choices.join(", ")}.`,
  );
}

function writerFor(path: string): Writer {
  const extension = extname(path).slice(1).toLowerCase();
  if (extension === "txt") return methodsParagraph;
  const format = tableFormats.find((each) => each.extension === extension);
  if (!format) {
    throw new KernelSmoteError(
      "bad-option",
      `The name ${quoted(path)} does not say what to write. End it in ${reportFormatsHelp}.`,
    );
  }
  return (report, { tables = "tables", metric }) => {
    const choices = tableChoices(
      report,
      metric === undefined ? undefined : chosen<MetricName>("metric", metric, metricNames),
    );
    const ids = choices.map(({ id }) => id);
    return format.write(choices[ids.indexOf(chosen("tables", tables, ids))].tables);
  };
}

/** Refuses a name of no known format, before any work is done. */
export function checkedExports(paths: string[] = []): string[] {
  paths.forEach(writerFor);
  return paths;
}

export async function exportReport(
  report: Report,
  paths: string[] = [],
  selection: Selection = {},
): Promise<void> {
  const texts = paths.map((path) => writerFor(path)(report, selection));
  for (const [index, path] of paths.entries()) await writeAtomically(path, (write) => write(texts[index]));
}
