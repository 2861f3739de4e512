import { loadLibrary } from "#libraries";
import { KernelSmoteError } from "../errors";
import { checkLimit } from "./limits";
import type { Bytes } from "./source";

/** Deflate expands at most a thousandfold, so this bounds what one step can unpack. */
export const stepBytes = 1 << 14;
const mostParts = 10_000;

/** Real tables pack three to fifty times. */
const bombRatio = 300;
const bombBytes = 20e6;

/** The files of an archive, by their paths. */
export type Parts = Map<string, Uint8Array>;

function zipBomb(): KernelSmoteError {
  return new KernelSmoteError(
    "too-large",
    "The file unpacks to far more than any workbook of its size, as a zip bomb does. Save the sheet as CSV.",
  );
}

/**
 * Unpacks the files that are `wanted`; nothing if the archive is damaged. It counts what really comes out,
 * since the sizes that an archive declares can lie.
 */
export async function unzip(bytes: Bytes, wanted: (path: string) => boolean): Promise<Parts | undefined> {
  checkLimit("workbookBytes", bytes.size);
  const { Unzip, UnzipInflate } = await loadLibrary("archive");
  const pieces = new Map<string, Uint8Array<ArrayBuffer>[]>();
  let unpacked = 0;
  let entries = 0;
  let unfinished = 0;
  const archive = new Unzip((file) => {
    entries++;
    if (!wanted(file.name)) return;
    const own: Uint8Array<ArrayBuffer>[] = [];
    pieces.set(file.name, own);
    unfinished++;
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      own.push(piece.slice());
      unpacked += piece.length;
      if (isLast) unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  const packed = await bytes.read(0, bytes.size);
  for (let start = 0; start < packed.length; start += stepBytes) {
    const end = start + stepBytes;
    try {
      archive.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      return undefined;
    }
    if (entries > mostParts || unpacked > Math.max(bombBytes, bombRatio * end)) throw zipBomb();
    checkLimit("workbookBytes", unpacked);
  }
  if (unfinished > 0) return undefined;
  const parts: Parts = new Map();
  for (const [name, own] of pieces)
    parts.set(name, new Uint8Array(await new Blob(own.splice(0)).arrayBuffer()));
  return parts;
}
