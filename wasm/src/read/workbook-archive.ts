import { Unzip, UnzipInflate, zipSync } from "fflate";
import { KernelSmoteError } from "../errors";
import { checkLimit } from "./limits";
import type { Bytes } from "./source";

/** Deflate expands at most a thousandfold, so this bounds what one step can unpack. */
const stepBytes = 1 << 14;
const mostParts = 10_000;

/** Real sheets pack ten to fifty times. */
const bombRatio = 300;
const bombBytes = 20e6;

function zipBomb(): KernelSmoteError {
  return new KernelSmoteError(
    "too-large",
    "The file unpacks to far more than any workbook of its size, as a zip bomb does. Save the sheet as CSV.",
  );
}

/** Counts what really comes out, since the sizes that an archive declares can lie. */
async function unpackXml(bytes: Bytes): Promise<Map<string, Uint8Array<ArrayBuffer>[]>> {
  const parts = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let unpacked = 0;
  let entries = 0;
  const failures: Error[] = [];
  const archive = new Unzip((file) => {
    entries++;
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const pieces: Uint8Array<ArrayBuffer>[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, piece): void => {
      if (error) {
        failures.push(error);
        return;
      }
      pieces.push(piece.slice());
      unpacked += piece.length;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  const packed = await bytes.read(0, bytes.size);
  for (let start = 0; start < packed.length; start += stepBytes) {
    const end = start + stepBytes;
    archive.push(packed.subarray(start, end), end >= packed.length);
    if (entries > mostParts || unpacked > Math.max(bombBytes, bombRatio * end)) throw zipBomb();
    checkLimit("workbookBytes", unpacked);
    if (failures.length > 0) throw failures[0];
  }
  return parts;
}

/** The rectangle from A1 to a sheet's farthest value: what the reader would fill, however few cells are set. */
function spannedCells(xml: string): number {
  let rows = 0;
  let columns = 1;
  for (const [, letters, digits, rest] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["']([^<>]*)/g)) {
    rows = Math.max(rows, Number(digits));
    // A cell that closes at once has only a style.
    if (rest.endsWith("/")) continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    columns = Math.max(columns, column);
  }
  return rows * columns;
}

/**
 * Gives the workbook back uncompressed and within the limits. The xlsx library has no limits of its own, and
 * inflates large parts in workers that a strict content security policy forbids.
 */
export async function checkedArchive(bytes: Bytes): Promise<Uint8Array> {
  checkLimit("workbookBytes", bytes.size);
  const parts = await unpackXml(bytes);
  if (!parts.has("xl/workbook.xml")) {
    throw new KernelSmoteError(
      "not-a-table",
      "This is a zip archive or a document, not an xlsx workbook. Unpack it, or save the table as CSV or xlsx.",
    );
  }
  const files: [string, Uint8Array][] = [];
  let cells = 0;
  for (const [name, pieces] of parts) {
    if (name.endsWith("calcChain.xml")) continue;
    const content = new Uint8Array(await new Blob(pieces.splice(0)).arrayBuffer());
    checkLimit("workbookCells", (cells += spannedCells(new TextDecoder().decode(content))));
    files.push([name, content]);
  }
  return zipSync(Object.fromEntries(files), { level: 0 });
}
