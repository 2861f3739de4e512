import type { ResultTable } from "../report/cells";
import { fullCaption } from "./tables";

const EMPHASIS = { best: "**", second: "*" };

function markdownText(text: string): string {
  return (
    text
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim()
      .replace(/[\\`*_[\]{}#|]/g, "\\$&")
      // Not every dialect lets a backslash escape these, but all read character references.
      .replace(/[&<>~$]/g, (letter) => `&#${letter.charCodeAt(0)};`)
  );
}

function table(result: ResultTable): string {
  const { title, header, rows } = result;
  const line = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
  const body = rows.map((cells) =>
    line(
      cells.map(({ text, mark }) =>
        mark ? EMPHASIS[mark] + markdownText(text) + EMPHASIS[mark] : markdownText(text),
      ),
    ),
  );
  const alignment = header.map((_, column) => (column === 0 ? ":--" : "--:"));
  const grid = [line(header.map(markdownText)), line(alignment), ...body].join("");
  return `### ${markdownText(title)}\n\n${grid}\n${markdownText(fullCaption(result))}\n`;
}

export function tablesAsMarkdown(tables: ResultTable[]): string {
  return tables.map(table).join("\n");
}
