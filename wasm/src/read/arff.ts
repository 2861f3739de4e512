import { KernelSmoteError } from "../errors";
import type { Heading } from "./columns";
import { uniqueNames, type Layout } from "./layout";
import { checkLimit } from "./limits";
import { Row } from "./row";
import { lineBreak, unescapeArff } from "./scanner";
import { quoted } from "../text/wording";

const quotedText = String.raw`'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"`;
const attribute = new RegExp(String.raw`^(${quotedText}|[^\s{]+)\s*(.*)$`);
const firstLevel = new RegExp(String.raw`^\{\s*(${quotedText}|[^,}]*)`);
const sparseCell = new RegExp(String.raw`\s*(\d+)\s+(${quotedText}|[^,\s][^,]*)\s*(?:,|$)`, "y");

export const arffDataLine = /^[ \t]*@data\b.*[\r\n]/im;

/** KEEL's format is ARFF with ranges, `@inputs` and `@outputs`, so one reader serves both. */
export function isArff(head: string): boolean {
  const firstStatement = /^[ \t]*([^%\s].*)/m.exec(head)?.[1] ?? "";
  return /^@(relation|attribute)\b/i.test(firstStatement);
}

function badArff(line: number, fault: string): KernelSmoteError {
  const message = `This ARFF or KEEL file cannot be read: line ${line} ${fault}. Correct it, or export the data as CSV.`;
  return new KernelSmoteError("bad-arff", message, { line });
}

function unquote(text: string): string {
  const trimmed = text.trim();
  return /^(['"]).*\1$/.test(trimmed) ? unescapeArff(trimmed.slice(1, -1)) : trimmed;
}

export interface ArffHeader {
  layout: Layout;
  /** What a sparse row means by leaving a cell out: 0, or a nominal attribute's first value. */
  omitted: string[];
}

interface Attribute {
  name: string;
  type: string;
}

function headingsOf(attributes: Attribute[], inputs: Set<string>, outputs: Set<string>): Heading[] {
  return uniqueNames(attributes.map(({ name }) => name)).map((name, column) => {
    const attribute = attributes[column];
    if (outputs.has(attribute.name)) return { name, declared: "target" };
    if (inputs.size > 0 && outputs.size > 0 && !inputs.has(attribute.name))
      return { name, declared: "unused" };
    return attribute.type.startsWith("{") ? { name, declared: "category" } : { name };
  });
}

export function readArffHeader(head: string): ArffHeader {
  const attributes: Attribute[] = [];
  const inputs = new Set<string>();
  const outputs = new Set<string>();
  const lines = head.split(lineBreak);
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const statement = text.trim();
    if (statement === "" || statement.startsWith("%")) continue;
    const [, keyword = "", rest = ""] = /^@([a-z]+)\s*(.*)$/is.exec(statement) ?? [];
    const last = attributes.at(-1);
    if (/^attribute$/i.test(keyword)) {
      const [, name, type] = attribute.exec(rest) ?? [];
      if (!type) throw badArff(line, "has an attribute with no name or no type");
      if (/^relational/i.test(type)) throw badArff(line, "has a relational attribute, which is not a column");
      checkLimit("columns", attributes.push({ name: unquote(name), type }));
    } else if (/^(in|out)puts?$/i.test(keyword)) {
      for (const name of rest.split(",")) (/^in/i.test(keyword) ? inputs : outputs).add(unquote(name));
    } else if (/^data$/i.test(keyword)) {
      if (!last) throw badArff(line, "starts the data before any @attribute");
      const headings = headingsOf(attributes, inputs, outputs);
      return {
        layout: {
          headings,
          header: headings.map(({ name }) => name),
          skipRows: 0,
          firstLine: line + 1,
          notes: [],
        },
        omitted: attributes.map(({ type }) => unquote(firstLevel.exec(type)?.[1] ?? "0")),
      };
    } else if (keyword === "" && last?.type.startsWith("{") && !last.type.includes("}")) {
      last.type += statement;
    } else if (!/^relation$/i.test(keyword)) {
      throw badArff(line, `has ${quoted(statement)} where @attribute or @data should be`);
    }
  }
  throw badArff(lines.length, "ends the file with no @data");
}

/** Spells out a row such as `{1 5.2, 4 yes}`. Any other row is returned as it is. */
export function expandSparse(row: Row, omitted: string[]): Row {
  const text = row.length === 1 ? row.cell(0).trim() : "";
  if (!text.startsWith("{")) return row;
  const cells = [...omitted];
  const entries = text.slice(1, -1).trim();
  sparseCell.lastIndex = 0;
  if (!text.endsWith("}")) throw badArff(row.line, "has a sparse row with no closing brace");
  while (sparseCell.lastIndex < entries.length) {
    const [, column, value] = sparseCell.exec(entries) ?? [];
    if (!(Number(column) < cells.length))
      throw badArff(row.line, "has a sparse entry that fits no attribute");
    cells[Number(column)] = unquote(value);
  }
  return Row.of(cells, row.line);
}
