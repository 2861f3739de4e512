import { KernelSmoteError } from "../errors";
import type { Libraries } from "./libraries";
import { checkLimit } from "./limits";

/** Deflate expands at most a thousandfold, so this bounds what one step can unpack. */
export const stepBytes = 1 << 14;
const mostParts = 10_000;

/** Real tables pack three to fifty times. */
const bombRatio = 300;
const bombBytes = 20e6;

/** The files of an archive, by their paths. */
export type Parts = Map<string, Uint8Array<ArrayBuffer>>;

export function damagedArchive(): KernelSmoteError {
  return new KernelSmoteError(
    "bad-archive",
    "The archive is damaged, cut short or locked. Fetch or pack it again.",
  );
}

function zipBomb(): KernelSmoteError {
  return new KernelSmoteError(
    "too-large",
    "The file unpacks to far more than any table of its size, as a zip bomb does. Save the table as CSV.",
  );
}

export function concatenated(pieces: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((start, piece) => (whole.set(piece, start), start + piece.length), 0);
  return whole;
}

/** What an archive's directory lists; nothing if it has none. */
export function pathsIn({ unzipSync }: Libraries["archive"], packed: Uint8Array): string[] | undefined {
  const paths: string[] = [];
  try {
    unzipSync(packed, { filter: ({ name }) => paths.push(name) < 0 });
  } catch {
    return undefined;
  }
  return paths;
}

/**
 * Unpacks the files that are `wanted`; nothing if the archive is damaged. It counts what really comes out,
 * since the sizes that an archive declares can lie.
 */
export function unzip(
  { Unzip, UnzipInflate }: Libraries["archive"],
  packed: Uint8Array,
  wanted: (path: string) => boolean,
  limit: "bytes" | "workbookBytes",
): Parts | undefined {
  const parts: Parts = new Map();
  let unpacked = 0;
  let entries = 0;
  let unfinished = 0;
  const archive = new Unzip((file) => {
    entries++;
    const pieces: Uint8Array[] = [];
    if (!wanted(file.name)) return;
    unfinished++;
    file.ondata = (error, piece, isLast): void => {
      if (error) throw error;
      pieces.push(piece);
      unpacked += piece.length;
      if (!isLast) return;
      parts.set(file.name, concatenated(pieces.splice(0)));
      unfinished--;
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < packed.length; start += stepBytes) {
    const end = start + stepBytes;
    try {
      archive.push(packed.subarray(start, end), end >= packed.length);
    } catch {
      return undefined;
    }
    if (entries > mostParts || unpacked > Math.max(bombBytes, bombRatio * end)) throw zipBomb();
    checkLimit(limit, unpacked);
  }
  return unfinished > 0 ? undefined : parts;
}
