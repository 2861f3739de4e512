// What the catalogue says of the methods in a report, which are keyed as "bks" or "bks/linear".
import { catalogue, isBaseline as isBaselineMethod, type MethodEntry } from "../../catalogue";
import { joined } from "../../text/wording";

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

const mostNamed = 6;

/** Methods by name, or by their number where a list would bury the sentence. */
export function named(keys: string[]): string {
  return keys.length > mostNamed ? `${keys.length} methods` : joined(keys);
}

export interface Advice {
  /** What to do and why, as a sentence without its first capital. */
  text: string;
  /** The key of the method to keep, if there is one. */
  kept?: string;
}

export interface Findings {
  sentences: string[];
  advice?: Advice;
}

export const keepNone: Advice = {
  text: "keep no model yet. Look for more rare rows, or for columns that say more.",
};

/** A gap in score that few would pay for simplicity, though with little data it can be noise. */
export const wideGap = 0.05;
