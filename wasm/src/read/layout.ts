import type { Note } from "../errors";
import type { Heading } from "./columns";
import { Profile } from "./header";
import type { ParseOptions } from "./options";
import { isComment } from "./row";
import type { Sample } from "./sample";
import { tableWidth } from "./side-notes";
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
  /** How many cells a row may have. Those beyond the headings stand beside the table. */
  span: number;
  /** Absent where the format declares its columns. */
  profile?: Profile;
  notes: Note[];
}

export function declaredLayout(headings: Heading[], firstLine: number): Layout {
  const header = headings.map(({ name }) => name);
  return { headings, header, skipRows: 0, firstLine, span: headings.length, notes: [] };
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

/** The first row that holds most of the names, or -1. */
function findNames(sample: Sample, names: string[]): number {
  const keyOf = (name: string): string => name.toLowerCase().replace(/[\s_.-]+/g, "");
  const keys = new Set(names.map(keyOf));
  const matches = (cells: string[]): number => new Set(cells.map(keyOf).filter((key) => keys.has(key))).size;
  return sample.slice(0, longestPreamble).findIndex(({ cells }) => matches(cells) > keys.size / 2);
}

/** Whether the one cell too many in each row may be the decimals of a number whose comma was not quoted. */
function mayBeDecimals(body: Sample): boolean {
  const isNumbered = body.every(({ cells }, row) => cells[0] === String(row + 1));
  const hasPoints = body.some(({ cells }) => cells.some((cell) => /^-?\d*\.\d+$/.test(cell)));
  return !isNumbered && !hasPoints && !body.every((row) => row.opensWithQuote);
}

/** R leaves out the name of the column that holds its row names. */
function lacksRowName(header: string[], body: Sample): boolean {
  const isOneShort = body.every(({ cells }) => cells.length === header.length + 1);
  const names = new Set(body.map(({ cells }) => cells[0]));
  return isOneShort && names.size === body.length && body.some(({ cells }) => cells[header.length] !== "");
}

/** The row on which the table starts, and whether it is a header. */
function findTop(
  sample: Sample,
  profile: Profile,
  options: ParseOptions,
): { top: number; hasHeader: boolean } {
  const { names = [], everyRow, skipRows, header } = options;
  const expected = header === false || names.length === 0 ? -1 : findNames(sample, names);
  if (expected === 0 || (expected > 0 && skipRows === undefined)) return { top: expected, hasHeader: true };

  const isRow = ({ cells }: Sample[number]): boolean =>
    (everyRow && cells.length === profile.length) || !profile.isTitle(cells);
  const named = skipRows === undefined ? findHeader(sample, profile) : 0;
  const top = Math.max(0, named >= 0 ? named : sample.findIndex(isRow));
  const wasHeadless = names.length > 0 && names.every((name) => /^column \d+$/.test(name));
  const isHeader = profile.namesNumbers(sample[top].cells) || (!wasHeadless && profile.isOddHeader(top));
  return { top, hasHeader: header ?? isHeader };
}

/** `commaSeparated` rows may be longer than their header because of unquoted decimal commas. */
export function findLayout(sample: Sample, options: ParseOptions, commaSeparated: boolean): Layout {
  const profile = new Profile(sample);
  const { top, hasHeader } = findTop(sample, profile, options);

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
    profile.isAnnotation(start, options.everyRow)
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
    const rows = body.filter(({ cells }) => cells.length >= header.length);
    if (lacksRowName(header, rows) && !(commaSeparated && mayBeDecimals(rows))) header.unshift("");
  }
  const width = tableWidth(header, body, hasHeader ? header.length : profile.length);
  const names = uniqueNames(Array.from({ length: width }, (_, column) => header[column] ?? ""));
  return {
    headings: names.map((name) => ({ name })),
    header: header.slice(0, width),
    skipRows: sample[top].line - 1,
    firstLine: body[0]?.line ?? sample[sample.length - 1].line + 1,
    span: hasHeader ? Math.max(width, Math.min(header.length, profile.length)) : width,
    profile,
    notes,
  };
}
