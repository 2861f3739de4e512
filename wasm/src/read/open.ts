import { loadLibrary } from "#libraries";
import { KernelSmoteError } from "../errors";
import { listed } from "../text/wording";
import { kindOf } from "./file-kind";
import { gunzipped } from "./gzip";
import type { Opened } from "./opened";
import type { ParseOptions } from "./options";
import { openParquet } from "./parquet";
import { openPublishedFolds } from "./published-folds";
import { bytesOf, piecesOf, type Bytes } from "./source";
import { baseName, datasetsAmong, tablesAmong } from "./study-names";
import { openText } from "./text-file";
import { damagedWorkbook, openWorkbook, workbookPart } from "./workbook";
import { damagedArchive, pathsIn, unzip } from "./zip";

/** A zip file is a workbook, or holds one table, or the published folds of one. */
async function openZip(bytes: Bytes, options: ParseOptions, isWhole: boolean): Promise<Opened> {
  const archive = await loadLibrary("archive");
  const packed = await bytes.read(0, bytes.size);
  const paths = pathsIn(archive, packed);
  if (!paths || paths.includes("xl/workbook.xml")) {
    const parts = unzip(archive, packed, (path) => workbookPart.test(path), "workbookBytes");
    if (!parts?.has("xl/workbook.xml")) throw damagedWorkbook();
    return openWorkbook(parts, options);
  }
  const tables = tablesAmong(paths);
  const datasets = datasetsAmong(tables);
  if (datasets.length === 0) {
    const message = "This is a document or a zip archive with no table in it. Save the table as CSV or xlsx.";
    throw new KernelSmoteError("not-a-table", message);
  }
  if (datasets.length > 1 || /\.zip$/i.test(tables[0])) {
    const names = listed(datasets.map(([first]) => baseName(tables[first])));
    throw new KernelSmoteError(
      "not-a-table",
      `This archive holds ${names}, where one table is needed. Unpack it.`,
    );
  }
  const parts = unzip(archive, packed, (path) => tables.includes(path), "bytes");
  if (parts?.size !== tables.length) throw damagedArchive();
  return parts.size > 1
    ? openPublishedFolds(parts, options)
    : open(bytesOf([...parts.values()][0]), options, isWhole);
}

/** Opens a file with the reader that its content calls for. `isWhole` says that all its rows will be held at once. */
export async function open(bytes: Bytes, options: ParseOptions, isWhole: boolean): Promise<Opened> {
  switch (await kindOf(bytes)) {
    case "zip":
      return openZip(bytes, options, isWhole);
    case "parquet":
      return openParquet(bytes, isWhole);
    case "gzip":
      return openText(() => gunzipped(bytes, isWhole), options, isWhole);
    case "text":
      return openText(() => piecesOf(bytes), options, isWhole);
  }
}
