import { exactDigits } from "../read/numbers";

/** Words for yes and for no. A column must keep to one language, or F could be both female and false. */
const answers: [string[], string[]][] = [
  [
    ["yes", "y"],
    ["no", "n"],
  ],
  [
    ["true", "t"],
    ["false", "f"],
  ],
  [
    ["yes", "true"],
    ["no", "false"],
  ],
  [
    ["ja", "j", "wahr"],
    ["nein", "nee", "n", "falsch"],
  ],
  [
    ["oui", "vrai"],
    ["non", "faux"],
  ],
  [
    ["si", "sí", "sì", "sim", "verdadero"],
    ["no", "não", "falso"],
  ],
  [["checked"], ["unchecked"]],
];

const yesWords = new Set(["1", ...answers.flatMap(([yes]) => yes)]);
const noWords = new Set(["0", ...answers.flatMap(([, no]) => no)]);

/** What is left of a value without its case, spaces, final period and typography. */
export function valueKey(value: string): string {
  const key = value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cc}\p{Cf}]+|(?<=\p{L})\.$/gu, "")
    .replace(/[‘’`]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/[\p{Pd}−]/gu, "-");
  return key.length <= exactDigits && /^[+-]?\d+([.,]\d+)?$/.test(key)
    ? String(Number(key.replace(",", ".")))
    : key;
}

/** 1 for a key that means yes, 0 for no, NaN for any other. */
export function answerOf(key: string): number {
  return yesWords.has(key) ? 1 : noWords.has(key) ? 0 : NaN;
}

export function areAnswers(keys: string[]): boolean {
  const hasBoth = keys.some((key) => yesWords.has(key)) && keys.some((key) => noWords.has(key));
  return hasBoth && answers.some(([yes, no]) => keys.every((key) => ["0", "1", ...yes, ...no].includes(key)));
}

/** Case is all that tells the genotypes AA, Aa and aa apart, or the letters of an alphabet. */
export function caseMatters(labels: string[]): boolean {
  if (!labels.every((label) => /^\p{L}{1,2}$/u.test(label))) return false;
  const folded = new Set(labels.map((label) => label.toLowerCase()));
  if (folded.size === 1) return Number.isNaN(answerOf(labels[0].toLowerCase()));
  return labels.length - folded.size >= 10;
}

/** Finds a value among known ones, by its exact spelling or else by its key. Gives -1 for a new value. */
export function matcherOf(known: string[]): (value: string) => number {
  const keys = known.map(valueKey);
  const isYesNo = areAnswers(keys);
  const exact = new Map(known.map((label, index) => [label, index]));
  const loose = new Map(keys.map((key, index) => [key, index]));
  return (value) => {
    const key = valueKey(value);
    const found = exact.get(value) ?? loose.get(key);
    return found ?? (isYesNo ? keys.findIndex((other) => answerOf(other) === answerOf(key)) : -1);
  };
}
