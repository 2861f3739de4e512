// What the catalogue says of the methods in a report, which are keyed as "bks" or "bks/linear".
import { catalogue, isBaseline as isBaselineMethod, type MethodEntry } from "../../catalogue";

function entryOf(key: string): MethodEntry | undefined {
  return catalogue.methods.find(({ name }) => name === key.split("/")[0]);
}

/** A method's key with its name spelt out, to open a headline. */
export function spelt(key: string): string {
  const title = entryOf(key)?.title;
  return title ? `${title} (${key})` : key;
}

export function isBaseline(key: string): boolean {
  return isBaselineMethod(key.split("/")[0]);
}

/** Of equally simple ones, the first. */
export function simplest(keys: string[]): string {
  const complexity = (key: string): number => entryOf(key)?.complexity ?? Infinity;
  return keys.reduce((best, key) => (complexity(key) < complexity(best) ? key : best));
}

/** Sentences in the order in which they are read, except that caveats come before the advice. */
export interface Findings {
  sentences: string[];
  /** What to do and why, as a sentence without its first capital. */
  advice?: string;
}

export const keepNone = "keep no model yet. Look for more rare rows, or for columns that say more.";

/** A gap in score that few would pay for simplicity, though with little data it can be noise. */
export const wideGap = 0.05;
