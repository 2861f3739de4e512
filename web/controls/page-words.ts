// The page shares its messages with the command, and they name options by their flags. Here they get the
// names of the page's controls.
import { type OptionField, optionFields } from "../../wasm/src";

type Key = OptionField["key"];

/** Only the options whose own name would make a poor label. */
const labels: Partial<Record<Key, string>> = {
  kernel: "Kernels",
  metric: "Metric to optimise",
  costRatio: "One miss is as bad as … false alarms",
  flagShare: "We can review this top share",
  subgroup: "Also score by",
  c: "Costs C",
  gamma: "Widths γ",
  coef0: "Offsets r",
  nu: "Values of ν",
  multiclass: "Scheme",
  maxTrain: "Most training rows",
  decimal: "Decimal mark",
  skipRows: "Lines to skip",
  target: "Class column",
  positive: "Class to find",
  group: "Keep rows together by",
  mergeClasses: "Merge or leave out classes",
  dropClasses: "Merge or leave out classes",
  foldColumn: "Fold",
  timeColumn: "Time order",
  ignore: "Left out",
  numbers: "Number",
  categories: "Category",
};

const choicesInWords: Partial<Record<Key, Record<string, string>>> = {
  separator: {
    ",": "Comma",
    ";": "Semicolon",
    tab: "Tab",
    space: "Spaces",
    "|": "Vertical bar",
    ":": "Colon",
  },
  decimal: { ".": "Point, as in 1.5", ",": "Comma, as in 1,5" },
  dateOrder: { dmy: "Day first", mdy: "Month first" },
  multiclass: {
    ovo: "One against one",
    ova: "One against all",
    tree: "A tree of stages",
    joint: "One optimisation",
  },
};

export function wordedChoices(key: Key): [value: string, label: string][] | undefined {
  const words = choicesInWords[key];
  return words && Object.entries(words);
}

export function labelOf({ key, name }: OptionField): string {
  return labels[key] ?? name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

function controlName(flag: string): string | undefined {
  const field = optionFields.find(({ name }) => name === flag);
  return field && `“${labelOf(field)}”`;
}

const phrases = new Map(
  Object.entries({
    ...Object.fromEntries(
      Object.entries(choicesInWords.dateOrder ?? {}).map(([code, words]) => [code, `“${words}”`]),
    ),
    'the group to "none"': "“Keep rows together by” to “Nothing”",
    "as the target": "as the class column",
    "another target": "another class column",
    "list an ignored column under numbers or categories": "give a column the role “Number” or “Category”",
    "List it under numbers": "Give it the role “Number”",
    "or a positive class": "or a class to find",
    "Choose a positive class": "Choose a class to find",
    "Set search to full": "Set “Search” to full",
    "classes (merge-classes), leave them out (drop-classes)":
      "classes or leave them out (“Merge or leave out classes”)",
    "multiclass to tree": "“Scheme” to “A tree of stages”",
    "with the metric auc": "with AUC as the “Metric to optimise”",
  }),
);

const phrasePattern = [...phrases.keys()].join("|").replace(/[()]/g, String.raw`\$&`);

/** A phrase; users' own text, which is in quotes and stays; or a flag, which has dashes, a hyphen or brackets. */
const commandWords = new RegExp(
  String.raw`\b(?:${phrasePattern})(?!\w)|"[^"]*"|--[a-z\d-]+|\b[a-z]+(?:-[a-z]+)+\b|(?<=\()[a-z]+(?=\))`,
  "g",
);

export function inPageWords(message: string): string {
  // These remedies have a button of their own.
  return message
    .replace(/ \((ignore|time-column "[^"]*")\)/, "")
    .replace(commandWords, (words) => phrases.get(words) ?? controlName(words.replace(/^--/, "")) ?? words);
}
