import { exactDigits } from "../read/numbers";

/** Words for yes and for no. A column must keep to one language, or F could be both female and false. */
const answers = [
  ["yes y true", "no n false"],
  ["true t", "false f"],
  ["positive pos", "negative neg"],
  ["checked", "unchecked"],
  ["ja j wahr", "nein nee nej nei n falsch"],
  ["oui o vrai", "non n faux"],
  ["si sí sì sim s verdadero", "no não nao n falso"],
  ["tak", "nie"],
  ["evet", "hayır"],
  ["да", "нет"],
  ["是", "否"],
  ["はい", "いいえ"],
].map((language) => language.map((words) => words.split(" ")));

/** Keys, which have no spaces. These say that a value is not known, wherever they stand. */
const unknown =
  /^(unknown|unk|unkn|missing|unlabell?ed|unspecified|not(known|recorded|available|reported|stated|specified)|no(data|answer|label)|(don'?t|donot)know|n\.a|n\/k|tb[cd]|unbekannt|k\.a|inconnue?|desconocid[oa]|sconosciuto|onbekend|不明|未知|\?+)$/;
/** These say so only beside yes and no: "refused" and "pending" may also be what becomes of a loan. */
const unanswered =
  /^(u|nk|dk|nd|n\.d|nr|na|none|pending|unsure|notsure|unclear|uncertain|undetermined|indeterminate|inconclusive|refused|declined|prefernottosay|not(applicable|done|tested|assessed|answered)|lost(tofollow-?up)?|ltfu|[-_*.]+)$/;

const yesWords = new Set(["1", ...answers.flatMap(([yes]) => yes)]);
const noWords = new Set(["0", ...answers.flatMap(([, no]) => no)]);

export const answerWords = [...yesWords, ...noWords];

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

export function isUnknown(key: string, besideAnswers = true): boolean {
  return unknown.test(key) || (besideAnswers && unanswered.test(key));
}

/** A mark in a box. */
export function isTick(key: string): boolean {
  return answerOf(key) === 1 || /^[x✓✔☑]$/.test(key);
}

/** Whether Y is Yes here: the values are yes and no, with at most a few words such as "maybe". Letters and numbers are codes. */
export function haveAnswers(keys: string[]): boolean {
  const others = new Set(keys.filter((key) => key !== "" && Number.isNaN(answerOf(key)) && !isUnknown(key)));
  const areWords = others.size <= 3 && [...others].every((key) => /^\D{3,}$/.test(key));
  return areWords && areAnswers(keys.filter((key) => !Number.isNaN(answerOf(key))));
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
  const isYesNo = haveAnswers(keys);
  const exact = new Map(known.map((label, index) => [label, index]));
  const loose = new Map(keys.map((key, index) => [key, index]));
  return (value) => {
    const key = valueKey(value);
    const found = exact.get(value) ?? loose.get(key);
    return found ?? (isYesNo ? keys.findIndex((other) => answerOf(other) === answerOf(key)) : -1);
  };
}
