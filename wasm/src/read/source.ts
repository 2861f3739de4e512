import { loadLibrary } from "#libraries";
import { KernelSmoteError } from "../errors";
import type { Source } from "./table";
import { quoted } from "../text/wording";

export const chunkBytes = 1 << 20;

/** A source that can be read in pieces, as often as needed. */
export interface Bytes {
  size: number;
  read(start: number, end: number): Promise<Uint8Array>;
}

export function bytesOf(source: Source): Bytes {
  if (source instanceof Blob)
    return { size: source.size, read: (start, end) => readBlob(source, start, end) };
  const content = typeof source === "string" ? new TextEncoder().encode(source) : source;
  const bytes = ArrayBuffer.isView(content) ? content : new Uint8Array(content);
  return { size: bytes.length, read: (start, end) => Promise.resolve(bytes.subarray(start, end)) };
}

async function readBlob(blob: Blob, start: number, end: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.slice(start, end).arrayBuffer());
  } catch {
    throw new KernelSmoteError(
      "unreadable-file",
      "The file could not be read: it is a folder, or it was changed or moved. Choose it again.",
    );
  }
}

export interface Piece {
  bytes: Uint8Array;
  /** How much of the file has been read: 1 for the last piece. */
  fraction: number;
}

/** Goes through a file's content from its start, each time that it is called. */
export type Pieces = () => AsyncIterable<Piece>;

export async function* piecesOf(bytes: Bytes): AsyncGenerator<Piece> {
  let next = bytes.read(0, chunkBytes);
  for (let start = 0; start < bytes.size; start += chunkBytes) {
    const piece = await next;
    // The next piece arrives while this one is scanned. If it is never asked for, its failure is no matter.
    next = bytes.read(start + chunkBytes, start + 2 * chunkBytes);
    next.catch(() => undefined);
    yield { bytes: piece, fraction: Math.min(1, (start + chunkBytes) / bytes.size) };
  }
}

export async function detectEncoding(head: Uint8Array): Promise<string> {
  // The detector is a large download, which text in UTF-8 has no need of.
  if (!new TextDecoder().decode(head, { stream: true }).includes("\uFFFD")) return "utf-8";
  return (await loadLibrary("charset")).detect(head).toLowerCase();
}

export async function* chunksOf(
  pieces: Pieces,
  encoding: string,
): AsyncGenerator<{ text: string; fraction: number }> {
  const decoder = decoding(encoding, () => new TextDecoder(encoding, { fatal: true }));
  for await (const { bytes, fraction } of pieces()) {
    // Node's streaming mode is several times slower, and UTF-8 needs it only inside a character.
    const stream = decoder.encoding !== "utf-8" || bytes[bytes.length - 1] > 127;
    yield { text: decoding(encoding, () => decoder.decode(bytes, { stream })), fraction };
  }
}

function decoding<Result>(encoding: string, step: () => Result): Result {
  try {
    return step();
  } catch {
    throw new KernelSmoteError(
      "bad-encoding",
      `The file cannot be read as ${quoted(encoding)} text. Save it as UTF-8, or set the encoding (windows-1252, for example).`,
    );
  }
}
