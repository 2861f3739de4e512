import { loadLibrary } from "#libraries";
import { checkLimit } from "./limits";
import { chunkBytes, piecesOf, type Bytes, type Piece } from "./source";
import { concatenated, damagedArchive, stepBytes } from "./zip";

/** Unpacks as it is read, so that memory stays flat. With `isLimited`, what comes out counts as the file's size. */
export async function* gunzipped(bytes: Bytes, isLimited: boolean): AsyncGenerator<Piece> {
  const { Gunzip } = await loadLibrary("archive");
  let waiting: Uint8Array[] = [];
  let waitingBytes = 0;
  let total = 0;
  const stream = new Gunzip((part) => {
    waiting.push(part);
    waitingBytes += part.length;
  });
  let done = 0;
  for await (const { bytes: packed } of piecesOf(bytes)) {
    for (let start = 0; start < packed.length; start += stepBytes) {
      const step = packed.subarray(start, start + stepBytes);
      done += step.length;
      try {
        stream.push(step, done === bytes.size);
      } catch {
        throw damagedArchive();
      }
      if (waitingBytes < chunkBytes && done < bytes.size) continue;
      total += waitingBytes;
      if (isLimited) checkLimit("bytes", total);
      const joined = concatenated(waiting);
      [waiting, waitingBytes] = [[], 0];
      yield { bytes: joined, fraction: done / bytes.size };
    }
  }
}
