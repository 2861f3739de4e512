import * as v from "valibot";
import { catalogue } from "../catalogue";
import { KernelSmoteError } from "../errors";
import { leastRepeats, mayRepeat } from "./candidates";
import { type OptionField, optionFields } from "./fields";
import { type Options, optionsSchema, type ResolvedOptions, type Settings } from "./schema";

/** The innermost issue whose message is ours, and so names what is accepted. */
function ownCause(issue: v.BaseIssue<unknown>): v.BaseIssue<unknown> | undefined {
  if (!issue.message.startsWith("Invalid")) return issue;
  const causes = issue.issues?.flatMap((inner) => ownCause(inner) ?? []);
  return causes?.find(({ path }) => path) ?? causes?.[0];
}

function refusal(issue: v.BaseIssue<unknown>): KernelSmoteError {
  const key = String(issue.path?.[0].key);
  const field = optionFields.find((candidate) => candidate.key === key);
  if (!field) {
    const known = optionFields.map((candidate) => candidate.key).join(", ");
    return new KernelSmoteError("bad-option", `There is no option "${key}". The options are ${known}.`);
  }
  const cause = ownCause(issue);
  const { input } = cause ?? issue;
  const value = typeof input === "number" ? input : JSON.stringify(input);
  // valibot's stock messages, such as "Invalid type", mean less to a user than the option's description.
  const remedy = cause
    ? `Give ${cause.message.replace(/^must be /, "")}`
    : field.description.replace(/\.$/, "");
  const choices =
    !cause && field.kind === "choice" ? `: ${field.choices.map((word) => `"${word}"`).join(" or ")}` : "";
  return new KernelSmoteError(
    "bad-option",
    `The option ${field.name} cannot be ${value}. ${remedy}${choices}.`,
    { option: key },
  );
}

function checkAim({ costRatio, flagShare, metric }: ResolvedOptions): void {
  if (costRatio && flagShare) {
    throw new KernelSmoteError(
      "bad-option",
      "Each sets the threshold, so give cost-ratio or flag-share, not both.",
      { option: "flagShare" },
    );
  }
  if ((costRatio ?? flagShare) && metric !== catalogue.defaults.metric) {
    throw new KernelSmoteError(
      "bad-option",
      `With ${costRatio ? "cost-ratio" : "flag-share"}, methods are tuned for that. Leave out metric.`,
      { option: "metric" },
    );
  }
}

/** Checks options and fills in the defaults. */
export function resolveOptions(options: Options = {}): ResolvedOptions {
  const result = v.safeParse(optionsSchema, options);
  if (!result.success) throw refusal(result.issues[0]);
  checkAim(result.output);
  return result.output;
}

/** The options of some groups, without those that are unset. */
export function pickOptions(options: Options, ...groups: OptionField["group"][]): Options {
  const fields = optionFields.filter(
    ({ key, group }) => groups.includes(group) && options[key] !== undefined,
  );
  return Object.fromEntries(fields.map(({ key }) => [key, options[key]]));
}

/** `repeats` stays `auto` only where the data can change it. */
export function settingsOf(options: ResolvedOptions): Settings {
  const settings = pickOptions(options, "settings") as Settings;
  return mayRepeat(settings) ? settings : { ...settings, repeats: leastRepeats(settings) };
}
