import * as v from "valibot";
import { KernelSmoteError } from "../errors";
import { type OptionField, optionFields } from "./fields";
import { type Options, optionsSchema, type ResolvedOptions, type Settings } from "./schema";

function refusal(issue: v.BaseIssue<unknown>): KernelSmoteError {
  const key = String(issue.path?.[0].key);
  const field = optionFields.find((candidate) => candidate.key === key);
  if (!field) {
    const known = optionFields.map((candidate) => candidate.key).join(", ");
    return new KernelSmoteError("bad-option", `There is no option "${key}". The options are ${known}.`);
  }
  // Our own schemas name what they accept; valibot's stock messages start with "Invalid".
  const cause = [issue, ...(issue.issues ?? []).toReversed()].find((i) => !i.message.startsWith("Invalid"));
  const wanted = cause?.message ?? issue.expected ?? "another value";
  return new KernelSmoteError(
    "bad-option",
    `The option ${field.name} cannot be ${JSON.stringify((cause ?? issue).input)}: give ${wanted}.`,
    { option: key },
  );
}

/** Checks options and fills in the defaults. */
export function resolveOptions(options: Options = {}): ResolvedOptions {
  const result = v.safeParse(optionsSchema, options);
  if (!result.success) throw refusal(result.issues[0]);
  return result.output;
}

/** The options of some groups, without those that are unset. */
export function pickOptions(options: Options, ...groups: OptionField["group"][]): Options {
  const fields = optionFields.filter(
    ({ key, group }) => groups.includes(group) && options[key] !== undefined,
  );
  return Object.fromEntries(fields.map(({ key }) => [key, options[key]]));
}

export function settingsOf(options: ResolvedOptions): Settings {
  return pickOptions(options, "settings") as Settings;
}
