import {
  KernelSmoteError,
  parseModel,
  parseReport,
  type Report,
  type SavedModel,
  savedKind,
} from "../../wasm/src";

export interface SortedFiles {
  tables: File[];
  reports: Report[];
  model?: SavedModel;
}

/** The text of a file that may be one of ours. Tables are large, and are never read whole here. */
async function jsonText(file: File): Promise<string | undefined> {
  // A file that cannot be read is left to the table reader, which says why.
  const start = await file
    .slice(0, 64)
    .text()
    .catch(() => "");
  return start.trimStart().startsWith("{") ? file.text() : undefined;
}

/** Opens the saved reports and the model among some files; the others are taken for tables. */
export async function sortFiles(files: File[]): Promise<SortedFiles> {
  const sorted: SortedFiles = { tables: [], reports: [] };
  const models: SavedModel[] = [];
  for (const file of files) {
    const text = (await jsonText(file)) ?? "";
    const kind = savedKind(text);
    if (kind === "report") sorted.reports.push(parseReport(text));
    else if (kind === "model") models.push(parseModel(text));
    else sorted.tables.push(file);
  }
  const { reports, tables } = sorted;
  if (models.length > 0 ? models.length > 1 || reports.length > 0 : reports.length > 0 && tables.length > 1) {
    throw new KernelSmoteError(
      "mixed-files",
      "These files cannot be opened together. Open tables, or saved reports with at most one table of scores, or one model with a table to score.",
    );
  }
  return { ...sorted, model: models.at(0) };
}
