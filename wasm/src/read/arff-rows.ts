import { KernelSmoteError } from "../errors";
import { quoted } from "../text/wording";

export const quotedText = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
/** As part of a value such as 12%, the sign opens no comment. */
const quoteOrComment = new RegExp(String.raw`(?<=^|[\s,{])(?:${quotedText})|(?<!\d)%|%(?=\s+[^\s,}])`, "g");
const weight = /(?<=[^\s,])[\s,]*\{\s*[\d.e+-]+\s*\}$/i;
const sparseCell = new RegExp(String.raw`\s*(\d+)\s+(${quotedText}|[^,\s][^,]*)\s*(?:,|$)`, "y");
const commaCell = new RegExp(String.raw`\s*(${quotedText}|[^,]*)\s*(,|$)`, "y");
const anyCell = new RegExp(String.raw`${quotedText}|[^\s,]+`, "g");

export interface Attribute {
  name: string;
  levels?: string[];
  date?: { format: string; respell: (cell: string) => string | undefined };
}

export function badArff(line: number, fault: string): KernelSmoteError {
  const message = `This ARFF or KEEL file cannot be read: line ${line} ${fault}. Correct it, or export the data as CSV.`;
  return new KernelSmoteError("bad-arff", message, { line });
}

export function unquote(text: string): string {
  const trimmed = text.trim();
  if (!/^(['"]).*\1$/.test(trimmed)) return trimmed;
  return trimmed
    .slice(1, -1)
    .replace(/\\(.)/g, (_, escaped: string) => ("nrt".includes(escaped) ? " " : escaped));
}

export function withoutComment(text: string): string {
  const marks = text.includes("%") ? [...text.matchAll(quoteOrComment)] : [];
  return text.slice(0, marks.find(([mark]) => mark === "%")?.index).trim();
}

export function splitAtCommas(text: string): string[] {
  if (!/['"]/.test(text)) return text.split(",").map((cell) => cell.trim());
  const cells: string[] = [];
  commaCell.lastIndex = 0;
  for (let match = commaCell.exec(text); match; match = match[2] ? commaCell.exec(text) : null) {
    cells.push(unquote(match[1]));
  }
  return cells;
}

/** Reads the lines after `@data`. */
export class ArffRows {
  /** The first line that gives its row a weight. */
  firstWeighted: number | undefined;
  /** What a sparse row means by leaving a cell out: 0, or a nominal attribute's first value. */
  private readonly omitted: string[];
  private readonly dated: number[];

  constructor(private readonly attributes: Attribute[]) {
    this.omitted = attributes.map(({ levels, date }) => levels?.[0] ?? (date ? "" : "0"));
    this.dated = [...attributes.keys()].filter((column) => attributes[column].date);
  }

  parse(whole: string, line: number): string[] | undefined {
    const weighted = withoutComment(whole);
    if (weighted === "" || weighted === "\x1a") return undefined;
    const text = weighted.endsWith("}") ? weighted.replace(weight, "") : weighted;
    if (text !== weighted) this.firstWeighted ??= line;
    const cells = text.startsWith("{") ? this.sparseCells(text, line) : this.denseCells(text);
    for (const column of this.dated) {
      const { date, name } = this.attributes[column];
      const cell = cells.at(column);
      if (!date || !cell || cell === "?") continue;
      const respelled = date.respell(cell);
      if (!respelled)
        throw badArff(
          line,
          `has ${quoted(cell)} for ${quoted(name)}, whose format is ${quoted(date.format)}`,
        );
      cells[column] = respelled;
    }
    return cells;
  }

  /** Commas stand between cells or, as Weka also allows, blanks. */
  private denseCells(text: string): string[] {
    const cells = splitAtCommas(text);
    if (cells.length >= this.attributes.length) return cells;
    const spaced = Array.from(text.matchAll(anyCell), ([cell]) => unquote(cell));
    return spaced.length === this.attributes.length || cells.length === 1 ? spaced : cells;
  }

  /** Spells out a row such as `{1 5.2, 4 yes}`. */
  private sparseCells(text: string, line: number): string[] {
    if (!text.endsWith("}")) throw badArff(line, "has a sparse row with no closing brace");
    const cells = [...this.omitted];
    const entries = text.slice(1, -1).trim();
    sparseCell.lastIndex = 0;
    while (sparseCell.lastIndex < entries.length) {
      const [, column, value] = sparseCell.exec(entries) ?? [];
      if (!(Number(column) < cells.length)) throw badArff(line, "has a sparse entry that fits no attribute");
      cells[Number(column)] = unquote(value);
    }
    return cells;
  }
}
