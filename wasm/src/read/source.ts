import { loadLibrary } from "#libraries";
import { KernelSmoteError } from "../errors";
import type { Source } from "./table";
import { quoted } from "../text/wording";

const chunkBytes = 1 << 20;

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

export async function detectEncoding(bytes: Bytes): Promise<string> {
  const head = await bytes.read(0, chunkBytes);
  // The detector is a large download, which text in UTF-8 has no need of.
  if (!new TextDecoder().decode(head, { stream: true }).includes("\uFFFD")) return "utf-8";
  return (await loadLibrary("charset")).detect(head).toLowerCase();
}

export interface Chunk {
  text: string;
  /** How much of the file has been read: 1 for the last chunk. */
  fraction: number;
}

export async function* chunksOf(bytes: Bytes, encoding: string): AsyncGenerator<Chunk> {
  const decoder = decoding(encoding, () => new TextDecoder(encoding, { fatal: true }));
  let next = bytes.read(0, chunkBytes);
  for (let start = 0; start < bytes.size; start += chunkBytes) {
    const chunk = await next;
    // The next chunk arrives while this one is scanned. If it is never asked for, its failure is no matter.
    next = bytes.read(start + chunkBytes, start + 2 * chunkBytes);
    next.catch(() => undefined);
    // Node's streaming mode is several times slower, and UTF-8 needs it only inside a character.
    const stream = decoder.encoding !== "utf-8" || chunk[chunk.length - 1] > 127;
    const text = decoding(encoding, () => decoder.decode(chunk, { stream }));
    yield { text, fraction: Math.min(1, (start + chunkBytes) / bytes.size) };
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
