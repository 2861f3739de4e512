import type { ResultTable } from "../report/cells";
import { byteOrderMark, tablesAsCsv } from "./csv";
import { tablesAsLatex } from "./latex";
import { tablesAsMarkdown } from "./markdown";

export { methodsParagraph } from "./methods-paragraph";
export { type TableChoice, tableChoices } from "./tables";

export interface TableFormat {
  name: string;
  extension: string;
  /** The whole text of a file. */
  write: (tables: ResultTable[]) => string;
}

export const tableFormats: TableFormat[] = [
  { name: "CSV", extension: "csv", write: (tables) => byteOrderMark + tablesAsCsv(tables) },
  { name: "Markdown", extension: "md", write: tablesAsMarkdown },
  { name: "LaTeX", extension: "tex", write: tablesAsLatex },
];
