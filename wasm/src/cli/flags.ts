import { type Command, Option } from "commander";
import { catalogue, type Entry } from "../catalogue";
import { type OptionField, optionFields, type Options, optionsFromText, optionText } from "../options";

import { listed } from "../text/wording";

export type Flags = Record<string, string | string[] | boolean | undefined>;

const headings: Record<OptionField["group"], string> = {
  reading: "Reading the file (detected unless given):",
  roles: "Columns and classes (detected unless given):",
  settings: "Protocol:",
  machine: "Machine (never changes a result):",
  call: "Options:",
};

function helpFor(field: OptionField): string {
  const choices =
    field.kind === "choice" && field.key !== "method" ? ` One of ${listed(field.choices, "or")}.` : "";
  const hasDefault = field.default !== undefined && field.kind !== "flag";
  const shownDefault = hasDefault ? ` Default: ${optionText(field, field.default)}.` : "";
  return `${field.description.replace(/\.?$/, ".")}${choices}${shownDefault}`;
}

function flagsOf(field: OptionField): Option[] {
  const { name, kind } = field;
  if (kind === "flag") {
    const on = new Option(`--${name}`, helpFor(field));
    return field.default === false ? [on] : [on, new Option(`--no-${name}`, `The opposite of --${name}.`)];
  }
  const option = new Option(
    `--${name} <${{ list: "a,b", number: "n", choice: "name", text: "value" }[kind]}>`,
    helpFor(field),
  );
  // Were the last to win, `--ignore a --ignore b` would quietly train on a.
  const append = (value: string, earlier?: string): string =>
    earlier === undefined ? value : `${earlier},${value}`;
  return [kind === "list" ? option.argParser(append) : option];
}

export function addFlags(command: Command, wanted: (field: OptionField) => boolean): void {
  for (const field of optionFields.filter(wanted)) {
    for (const option of flagsOf(field)) command.addOption(option.helpGroup(headings[field.group]));
  }
}

export function optionsFromFlags(flags: Flags): Options {
  return optionsFromText(
    Object.fromEntries(Object.entries(flags).map(([key, value]) => [key, value?.toString()])),
  );
}

function entriesHelp(heading: string, entries: Entry[]): string {
  return [
    `\n${heading}:`,
    ...entries.map(({ name, description }) => `  ${name.padEnd(13)}${description}`),
  ].join("\n");
}

export const methodsHelp = `${entriesHelp("Methods", catalogue.methods)}\n${entriesHelp("Kernels", catalogue.kernels)}`;
