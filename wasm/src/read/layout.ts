import type { Note } from "../errors";
import type { Heading } from "./columns";
import { Profile } from "./header";
import type { ReadOptions } from "./options";
import { isComment } from "./row";
import type { Sample } from "./sample";
import { plural, quoted } from "../text/wording";

const longestPreamble = 60;
const mostAnnotations = 3;

/** Where the table stands in its file, and what its columns are called. */
export interface Layout {
  headings: Heading[];
  /** The header as the file spells it; empty if there is none. */
  header: string[];
  skipRows: number;
  /** The line on which the data starts. */
  firstLine: number;
  notes: Note[];
}

/** The name of a column that has none. */
export function positionName(column: number): string {
  return `column ${column + 1}`;
}

export function uniqueNames(header: string[]): string[] {
  const uses = new Map<string, number>();
  return header.map((cell, column) => {
    const tidy = /^[!-~]*$/.test(cell)
      ? cell
      : cell
          .normalize()
          .replace(/\p{Cf}/gu, "")
          .replace(/[\s\p{Cc}]+/gu, " ")
          .trim();
    const first = tidy || positionName(column);
    let name = first;
    for (let use = uses.get(first) ?? 0; uses.has(name); uses.set(first, use)) name = `${first} (${++use})`;
    uses.set(name, 1);
    return name;
  });
}

/** The fullest row of words above the data, so that titles and rows of group names are passed over. */
function findHeader(sample: Sample, profile: Profile): number {
  let best = -1;
  let broadest = 0;
  for (const [index, { cells }] of sample.slice(0, longestPreamble).entries()) {
    const fits = Math.abs(cells.length - profile.length) <= 1;
    const breadth = profile.breadth(cells) - (fits ? 0 : 0.5) - (isComment(cells[0]) ? 0.25 : 0);
    if (breadth <= broadest) continue;
    if (profile.namesNumbers(cells)) best = index;
    else if (best >= 0 && fits) break;
    else if (!fits) continue;
    broadest = breadth;
  }
  return best;
}

/** R leaves out the name of the column that holds its row names. */
function lacksRowName(header: string[], body: Sample): boolean {
  const isOneShort = body.every(({ cells }) => cells.length === header.length + 1);
  const names = new Set(body.map(({ cells }) => cells[0]));
  return isOneShort && names.size === body.length && body.some(({ cells }) => cells[header.length] !== "");
}

/** `commaSeparated` rows may be longer than their header because of unquoted decimal commas. */
export function findLayout(sample: Sample, options: ReadOptions, commaSeparated: boolean): Layout {
  const profile = new Profile(sample);
  const searched = options.skipRows === undefined;
  const named = findHeader(sample, profile);
  const firstRow = sample.findIndex(({ cells }) => !profile.isTitle(cells));
  const top = searched ? Math.max(0, named >= 0 ? named : firstRow) : 0;
  const hasHeader = options.header ?? (profile.namesNumbers(sample[top].cells) || profile.isOddHeader(top));

  const notes: Note[] = [];
  if (top > 0) {
    const message = `Skipped ${plural(sample[top].line - 1, "line")} above the table, starting with ${quoted(sample[0].cells.find(Boolean) ?? "")}.`;
    notes.push({ code: "title-skipped", message });
  }
  let start = hasHeader ? top + 1 : top;
  while (
    hasHeader &&
    start < sample.length - 1 &&
    start <= top + mostAnnotations &&
    profile.isAnnotation(start)
  ) {
    const message = `Skipped line ${sample[start++].line}, which holds units or descriptions, not data.`;
    notes.push({ code: "units-row-skipped", message });
  }

  const body = sample.slice(start);
  const header = hasHeader ? [...sample[top].cells] : [];
  if (hasHeader) {
    // NumPy writes its header as a comment.
    if (header[0] === "#" && header.length === profile.length + 1) header.shift();
    else header[0] = header[0].replace(/^# (?!of )/, "");
    if (!commaSeparated && lacksRowName(header, body)) header.unshift("");
  }
  // A separator at the end of each line makes no column.
  let width = hasHeader ? header.length : profile.length;
  const isUnused = (column: number): boolean =>
    !header[column]?.trim() && body.every(({ cells }) => !cells[column]?.trim());
  while (width > 1 && isUnused(width - 1)) width--;

  const names = uniqueNames(Array.from({ length: width }, (_, column) => header[column] ?? ""));
  return {
    headings: names.map((name) => ({ name })),
    header: header.slice(0, width),
    skipRows: sample[top].line - 1,
    firstLine: body[0]?.line ?? sample[sample.length - 1].line + 1,
    notes,
  };
}
