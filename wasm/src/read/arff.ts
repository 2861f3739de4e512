import { quoted } from "../text/wording";
import { dateRespeller } from "./arff-dates";
import {
  ArffRows,
  badArff,
  quotedText,
  splitAtCommas,
  unquote,
  withoutComment,
  type Attribute,
} from "./arff-rows";
import type { Heading } from "./columns";
import { declaredLayout, uniqueNames } from "./layout";
import { checkLimit } from "./limits";
import { readNumber } from "./numbers";
import type { Grammar } from "./opened";
import { lineBreak } from "./scanner";
import type { Column } from "./table";

const nameAndType = new RegExp(String.raw`^(${quotedText}|[^\s{]+)\s*(.*)$`);

export const arffDataLine = /^[ \t]*@data\b.*[\r\n]/im;

/** KEEL's format is ARFF with ranges, `@inputs` and `@outputs`, so one reader serves both. */
export function isArff(head: string): boolean {
  const firstStatement = /^[ \t]*([^%\s].*)/m.exec(head)?.[1] ?? "";
  return /^@(relation|attribute)\b/i.test(firstStatement);
}

interface Declaration {
  name: string;
  type: string;
  line: number;
}

interface Header {
  declarations: Declaration[];
  inputs: Set<string>;
  outputs: Set<string>;
  firstLine: number;
}

function readHeader(head: string): Header {
  const declarations: Declaration[] = [];
  const inputs = new Set<string>();
  const outputs = new Set<string>();
  const lines = head.split(lineBreak);
  for (const [index, text] of lines.entries()) {
    const line = index + 1;
    const statement = text.trim();
    if (statement === "" || statement.startsWith("%")) continue;
    const [, keyword = "", rest = ""] = /^@([a-z]+)\s*(.*)$/is.exec(statement) ?? [];
    const last = declarations.at(-1);
    if (/^attribute$/i.test(keyword)) {
      const [, name, type] = nameAndType.exec(rest) ?? [];
      if (!type) throw badArff(line, "has an attribute with no name or no type");
      if (/^relational/i.test(type)) throw badArff(line, "has a relational attribute, which is not a column");
      checkLimit("columns", declarations.push({ name: unquote(name), type: withoutComment(type), line }));
    } else if (/^(in|out)puts?$/i.test(keyword)) {
      for (const name of splitAtCommas(rest.replace(/\s%\s.*/, "")))
        (/^in/i.test(keyword) ? inputs : outputs).add(name);
    } else if (/^data$/i.test(keyword)) {
      if (!last) throw badArff(line, "starts the data before any @attribute");
      return { declarations, inputs, outputs, firstLine: line + 1 };
    } else if (keyword === "" && last?.type.startsWith("{") && !last.type.includes("}")) {
      last.type += withoutComment(statement);
    } else if (!/^relation$/i.test(keyword)) {
      throw badArff(line, `has ${quoted(statement)} where @attribute or @data should be`);
    }
  }
  throw badArff(lines.length, "ends the file with no @data");
}

function attributeOf({ name, type, line }: Declaration): Attribute {
  if (type.startsWith("{")) return { name, levels: splitAtCommas(type.slice(1).replace(/\}[^}]*$/, "")) };
  const format = unquote(/^date\s+(.+)/i.exec(type)?.[1] ?? "");
  if (format === "") return { name };
  const respell = dateRespeller(format);
  if (!respell) throw badArff(line, `has the date format ${quoted(format)}, which is not understood`);
  return { name, date: { format, respell } };
}

function headingsOf(attributes: Attribute[], { inputs, outputs }: Header): Heading[] {
  return uniqueNames(attributes.map(({ name }) => name)).map((name, column) => {
    const attribute = attributes[column];
    if (outputs.has(attribute.name)) return { name, declared: "target" };
    if (inputs.size > 0 && outputs.size > 0 && !inputs.has(attribute.name))
      return { name, declared: "unused" };
    return attribute.levels ? { name, declared: "category" } : { name };
  });
}

export function openArff(head: string): Grammar {
  const header = readHeader(head);
  const attributes = header.declarations.map(attributeOf);
  const layout = declaredLayout(headingsOf(attributes, header), header.firstLine);
  const rows = new ArffRows(attributes);
  return {
    dialect: { format: "arff", separator: "," },
    layout,
    levels: attributes.map(({ levels }) => levels),
    parse(text, line): string[] | undefined {
      const cells = rows.parse(text, line);
      if (rows.firstWeighted === line) {
        const message = `The file gives some rows a weight, first on line ${line}. Weights are not used: every row counts once.`;
        layout.notes.push({ code: "weights-ignored", message, rank: "caveat" });
      }
      return cells;
    },
  };
}

/** A declared level is a value, even one such as "null" or "none" among numbers. Only ARFF's and KEEL's own blanks are not. */
export function declareLevels(column: Column, declared: string[]): void {
  column.levels = declared.filter((level) => !["", "?", "<null>"].includes(level));
  const words = new Set(column.levels.filter((level) => !readNumber(level)));
  if (column.words?.spellings.some((spelling) => words.has(spelling))) column.type = "text";
}
