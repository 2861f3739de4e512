import { catalogue } from "../catalogue";
import { optionFields } from "../options/fields";
import type { Options } from "../options/schema";
import { optionText } from "../options/text";
import type { DatasetReport, Report } from "./schema";

/** Quoted for a POSIX shell. */
function word(text: string): string {
  return /^[\w.,/:+-]+$/.test(text) ? text : `'${text.replaceAll("'", String.raw`'\''`)}'`;
}

function path(file: string): string {
  // The files of published folds are named by their pattern, which the shell must expand.
  const [, name = file, pattern = ""] = /^(.*)(\*\.dat)$/.exec(file) ?? [];
  return word(name.startsWith("-") ? `./${name}` : name) + pattern;
}

function flags(options: Options): string[] {
  return optionFields.flatMap((field) => {
    const value = options[field.key];
    if (value === undefined || JSON.stringify(value) === JSON.stringify(field.default)) return [];
    if (field.kind === "flag") return [value ? `--${field.name}` : `--no-${field.name}`];
    return [`--${field.name}`, word(optionText(field, value))];
  });
}

/** The commands that make a report again. Files that were read with different options take one each. */
export function commandLine({ scoreTable, settings, datasets, ranking }: Report): string {
  const command = (...words: string[]): string => ["npx kernel-smote", ...words].join(" ");
  const [{ control }] = Object.values(ranking);
  const controlFlags = flags({ control: control?.named ? control.method : undefined });
  if (scoreTable) {
    const { file, lowerIsBetter, metric } = scoreTable;
    // The reports that it was joined with do not keep their files' names.
    const joined = metric
      ? ["REPORTS.json", ...(catalogue.metrics.includes(metric) ? ["--metric", metric] : [])]
      : [];
    return command("rank", path(file), ...joined, ...flags({ lowerIsBetter }), ...controlFlags);
  }

  const flagsFor = ({ options, target, positive, validation }: DatasetReport): string[] => [
    ...(validation?.testFile === undefined ? [] : ["--test", path(validation.testFile)]),
    ...flags({ ...options, target, positive: positive ?? undefined, ...settings, force: validation?.forced }),
  ];
  if (new Set(datasets.map((dataset) => flagsFor(dataset).join(" "))).size === 1) {
    return command(
      "compare",
      ...datasets.map(({ file }) => path(file)),
      ...flagsFor(datasets[0]),
      ...controlFlags,
    );
  }
  const saved = datasets.map(({ name }) => path(`${name}.report.json`));
  return [
    ...datasets.map((dataset, index) =>
      command("compare", path(dataset.file), ...flagsFor(dataset), "--json >", saved[index]),
    ),
    command("rank", ...saved, ...controlFlags),
  ].join("\n");
}
