import { KernelSmoteError } from "../errors";
import { kindOf } from "./file-kind";
import type { Opened } from "./opened";
import type { ParseOptions } from "./options";
import type { Bytes } from "./source";
import { openText } from "./text-file";
import { damagedWorkbook, openWorkbook, workbookPart } from "./workbook";
import { unzip } from "./zip";

async function openZip(bytes: Bytes, options: ParseOptions): Promise<Opened> {
  const parts = await unzip(bytes, (path) => workbookPart.test(path));
  if (!parts) throw damagedWorkbook();
  if (parts.has("xl/workbook.xml")) return openWorkbook(parts, options);
  throw new KernelSmoteError(
    "not-a-table",
    "This is a zip archive or a document, not an xlsx workbook. Unpack it, or save the table as CSV or xlsx.",
  );
}

/** Opens a file with the reader that its content calls for. */
export async function open(bytes: Bytes, options: ParseOptions): Promise<Opened> {
  return (await kindOf(bytes)) === "workbook" ? openZip(bytes, options) : openText(bytes, options);
}
