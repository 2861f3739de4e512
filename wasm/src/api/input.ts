import { platform } from "#platform";
import { KernelSmoteError } from "../errors";
import type { PostedFile, PostedInput } from "../pool/protocol";
import type { Source } from "../read/table";
import { isTable, type Table, tableName } from "../read/origin";

/** A file, its bytes, its text, or its address. A string of one line is an address: a URL, or a path in Node. */
export type FileInput = Source | URL;
export type Input = Table | FileInput;

export function isAddress(input: unknown): input is string | URL {
  return input instanceof URL || (typeof input === "string" && /^[^\r\n]+$/.test(input));
}

export async function postedFile(input: FileInput, signal?: AbortSignal): Promise<PostedFile> {
  if (isAddress(input)) return platform.load(input, signal);
  if (input instanceof Blob) return { name: input instanceof File ? input.name : "", content: input };
  if (input instanceof ArrayBuffer) return { name: "", content: new Uint8Array(input) };
  if (typeof input === "string" || ArrayBuffer.isView(input)) return { name: "", content: input };
  throw new KernelSmoteError("bad-input", "That is not a file. Give a File, bytes, text, a URL or a path.");
}

export async function postedInput(input: Input, signal?: AbortSignal): Promise<PostedInput> {
  return isTable(input) ? input : postedFile(input, signal);
}

/** A file, and any file to test on. */
export async function postedPair(
  input: Input,
  test: Input | undefined,
  signal?: AbortSignal,
): Promise<{ input: PostedInput; test?: PostedInput }> {
  return {
    input: await postedInput(input, signal),
    test: test === undefined ? undefined : await postedInput(test, signal),
  };
}

/** What to call an input in a message, before it has been read. */
export function inputLabel(input: Input): string {
  if (isTable(input)) return input.name;
  if (isAddress(input)) return tableName(String(input).split(/[/\\]/).at(-1) ?? "");
  return tableName(input instanceof File ? input.name : "");
}
