import { type OutOfFold, predictionsCsv, type Report, type ResultTable } from "../../wasm/src";
import { tablesAsCsv } from "./csv";
import { tablesAsLatex } from "./latex";
import { tablesAsMarkdown } from "./markdown";

/** Excel reads a CSV file as UTF-8 only when it starts with this mark. */
const BYTE_ORDER_MARK = "\uFEFF";

function csvFile(parts: Iterable<string>): Blob {
  return new Blob([BYTE_ORDER_MARK, ...parts], { type: "text/csv" });
}

export function textFile(text: string): Blob {
  return new Blob([text], { type: "text/plain" });
}

export const tableFormats: { name: string; extension: string; file(tables: ResultTable[]): Blob }[] = [
  { name: "CSV", extension: "csv", file: (tables) => csvFile([tablesAsCsv(tables)]) },
  { name: "Markdown", extension: "md", file: (tables) => textFile(tablesAsMarkdown(tables)) },
  { name: "LaTeX", extension: "tex", file: (tables) => textFile(tablesAsLatex(tables)) },
];

export function predictionsFile(predictions: OutOfFold[]): Blob {
  return csvFile(predictionsCsv(predictions));
}

export function reportFile(report: Report): Blob {
  return new Blob([JSON.stringify(report)], { type: "application/json" });
}
