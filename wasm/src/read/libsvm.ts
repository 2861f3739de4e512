import { KernelSmoteError } from "../errors";
import { quoted } from "../text/wording";
import type { Heading } from "./columns";
import { declaredLayout } from "./layout";
import { checkLimit } from "./limits";
import type { Grammar } from "./opened";
import type { Cell } from "./row";
import { lineBreak } from "./scanner";

const pair = /^(qid|\d+):([-+]?([\d.]+(e[-+]?\d+)?|nan))$/i;
const label = /^[-+]?[\d.][\d.,e+-]*$/i;
const judgedLines = 20;
const featureName = /^feature (\d+)$/;
/** SVMlight's mark of rows that belong together. */
const query = "qid";

function wordsOf(text: string): string[] {
  const comment = text.indexOf("#");
  const data = (comment < 0 ? text : text.slice(0, comment)).trim();
  return data === "" ? [] : data.split(/\s+/);
}

/** Whether most of the first lines are a label and pairs such as 3:0.5. A row of zeros is a label alone. */
export function isLibsvm(head: string): boolean {
  const lines = head
    .split(lineBreak, 10 * judgedLines)
    .map((text) => wordsOf(text.slice(0, 200)).slice(0, 4));
  const rows = lines
    .filter((words) => words.length > 1 || (words.length === 1 && !label.test(words[0])))
    .slice(0, judgedLines);
  const isRow = (words: string[]): boolean =>
    words.every((word, at) => pair.test(word) || (at === 0 && label.test(word)));
  return rows.length > 0 && isRow(rows[0]) && rows.filter(isRow).length > rows.length / 2;
}

function badLine(line: number, fault: string): KernelSmoteError {
  const message = `This LIBSVM file cannot be read: line ${line} ${fault}.`;
  return new KernelSmoteError("bad-libsvm", message, { line });
}

function cellsOf(words: string[], columns: Map<string, number>, line: number): Cell[] {
  const cells = new Array<Cell>(columns.size + 1).fill(0);
  const hasLabel = !words[0].includes(":");
  if (hasLabel && words[0].includes(","))
    throw badLine(line, `has the several labels ${quoted(words[0])}. Give each row one`);
  cells[0] = hasLabel ? (Number.isNaN(+words[0]) ? words[0] : +words[0]) : "";
  const seen = new Set<number>();
  for (const word of words.slice(hasLabel ? 1 : 0)) {
    const colon = word.indexOf(":");
    const column = columns.get(word.slice(0, colon));
    const value = colon < word.length - 1 ? Number(word.slice(colon + 1)) : NaN;
    if (colon < 0 || column === undefined || !(Number.isFinite(value) || pair.test(word)))
      throw badLine(line, `has ${quoted(word)} where an index, a colon and a number should be. Correct it`);
    if (seen.size === seen.add(column).size)
      throw badLine(line, `has the index of ${quoted(word)} twice. Keep one`);
    cells[column] = Number.isFinite(value) ? value : "";
  }
  return cells;
}

/**
 * No header says which features there are, so `eachLine` goes through the file once to find them. A feature that
 * is 0 in every row makes no column, unless it is among the `names` that a model expects.
 */
export async function openLibsvm(
  eachLine: (onLine: (text: string) => void) => Promise<void>,
  names: string[] = [],
  isWhole = true,
): Promise<Grammar> {
  const indexes = new Set(names.flatMap((name) => featureName.exec(name)?.[1] ?? []));
  let rows = 0;
  await eachLine((text) => {
    const words = wordsOf(text);
    for (const word of words) {
      const colon = word.indexOf(":");
      if (colon > 0) indexes.add(word.slice(0, colon));
    }
    checkLimit("columns", indexes.size);
    if (isWhole && words.length > 0) checkLimit("cells", ++rows * indexes.size);
  });
  const features = [...indexes].filter((index) => /^(0|[1-9]\d*)$/.test(index)).sort((a, b) => +a - +b);
  const headings: Heading[] = [
    { name: "class", declared: "target" },
    ...features.map((index) => ({ name: `feature ${index}` })),
  ];
  if (indexes.has(query)) headings.push({ name: "query id" });
  const columns = new Map(
    [...features, ...(indexes.has(query) ? [query] : [])].map((index, at) => [index, at + 1]),
  );
  return {
    dialect: { format: "libsvm" },
    layout: declaredLayout(headings, 1),
    parse(text, line): Cell[] | undefined {
      const words = wordsOf(text);
      return words.length === 0 ? undefined : cellsOf(words, columns, line);
    },
  };
}
