import { KernelSmoteError } from "../errors";
import { checkLimit } from "./limits";
import { readNumber } from "./numbers";
import { isComment } from "./row";
import { Scanner } from "./scanner";

/** The first rows of a file, from which its separator and its header are worked out. */
export type Sample = { cells: string[]; line: number; opensWithQuote?: boolean }[];

export const sampleRows = 300;

export interface Head {
  text: string;
  /** Whether it is the whole file. */
  complete: boolean;
}

export function sampleText(head: Head, separator: string, firstLine: number): Sample {
  const sample: Sample = [];
  const scanner = new Scanner(separator, firstLine, (row) => {
    checkLimit("columns", row.length);
    const opensWithQuote = row.text[row.bounds[0] - 1] === '"';
    if (row.firstFilled() >= 0) sample.push({ cells: row.cells(), line: row.line, opensWithQuote });
    return sample.length === sampleRows;
  });
  try {
    scanner.push(head.text, head.complete);
  } catch (error) {
    // The wrong separator can unbalance quotes. If this one is right, the full scan names the line.
    if (!(error instanceof KernelSmoteError && error.code === "unclosed-quote")) throw error;
  }
  return sample;
}

/** The row length that accounts for the most cells. */
export function usualLength(sample: Sample): number {
  const rows = new Map<number, number>();
  for (const { cells } of sample) rows.set(cells.length, (rows.get(cells.length) ?? 0) + 1);
  const weight = ([length, count]: [number, number]): number => count * Math.min(length, 8);
  return [...rows].sort((a, b) => weight(b) - weight(a))[0]?.[0] ?? 0;
}

interface Fit {
  separator: string;
  sample: Sample;
  /** The share of rows that have the usual length. */
  evenness: number;
  /** In an average row: the cells that are numbers, that are not, and that still hold a separator. */
  numbers: number;
  words: number;
  unsplit: number;
}

function fitOf(separator: string, sample: Sample): Fit {
  const length = usualLength(sample);
  const rows = sample.filter(({ cells }) => !isComment(cells[0]));
  const usual = length > 1 ? rows.filter(({ cells }) => cells.length === length) : [];
  const judged = usual.slice(-10);
  const cells = judged.flatMap((row) => row.cells.slice(0, 30));
  const words = cells.filter((cell) => !readNumber(cell));
  const perRow = (count: number): number => count / Math.max(1, judged.length);
  return {
    separator,
    sample,
    evenness: usual.length / Math.max(1, rows.length),
    numbers: perRow(cells.length - words.length),
    words: perRow(words.length),
    unsplit: perRow(words.filter((cell) => /[;|,]/.test(cell)).length),
  };
}

/** Spaces also stand between words, within dates and before units, so they need a clear case. */
function spacesWin(spaces: Fit, rival: Fit): boolean {
  if (rival.separator !== ",") return spaces.numbers > 2 * rival.numbers + 2 && spaces.numbers > spaces.words;
  // Commas that are all within numbers or quotes are no separators.
  return spaces.evenness >= rival.evenness && (spaces.unsplit < 1 || spaces.numbers > rival.numbers + 1);
}

/** In order of preference: where two split the rows alike, the comma is the one inside the cells. */
const separators: [string, string][] = [
  ["tab", "\t"],
  [";", ";"],
  ["|", "|"],
  [",", ","],
  ["space", " "],
];

/** The separator that cuts the rows evenly, and into numbers. */
export function detectSeparator(head: Head, firstLine: number): Pick<Fit, "separator" | "sample"> {
  const fitFor = (separator: string): Fit => fitOf(separator, sampleText(head, separator, firstLine));
  const fits = separators
    .filter(([, character]) => head.text.includes(character))
    .map(([name]) => fitFor(name));
  const evenest = Math.max(...fits.map((fit) => fit.evenness));
  if (!(evenest > 0)) return fitFor(",");
  const merit = (fit: Fit): number => fit.evenness + fit.numbers;
  const wins = (fit: Fit, rival: Fit): boolean =>
    fit.separator === "space" ? spacesWin(fit, rival) : merit(fit) > merit(rival);
  return fits
    .filter((fit) => fit.evenness >= 0.7 * evenest)
    .reduce((best, fit) => (wins(fit, best) ? fit : best));
}
