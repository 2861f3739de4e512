import { access, constants, readdir, readFile, stat } from "node:fs/promises";
import { basename, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { getSystemErrorMap } from "node:util";
import { KernelSmoteError } from "../../errors";
import type { PostedFile } from "../protocol";

export function fileError(action: "read" | "write", path: string, error: unknown): KernelSmoteError {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  const cause = getSystemErrorMap().get(errno)?.[1] ?? message;
  const remedy = /space|quota|too large/.test(cause)
    ? "Make room, or choose another place"
    : "Check the path";
  return new KernelSmoteError(`cannot-${action}`, `Cannot ${action} ${path}: ${cause}. ${remedy}.`);
}

export async function loadFile(path: string): Promise<PostedFile> {
  try {
    await access(path, constants.R_OK);
    // A pipe has no size and can be read only once.
    const content = (await stat(path)).isFile() ? { path: resolve(path) } : await readFile(path);
    return { name: basename(path), content };
  } catch (error) {
    throw fileError("read", path, error);
  }
}

export async function listFolder(
  address: string | URL,
): Promise<{ folder: string; paths: string[] } | undefined> {
  try {
    const folder = /^file:\/\//i.test(String(address)) ? fileURLToPath(address) : String(address);
    const paths = await readdir(folder, { recursive: true });
    return { folder: resolve(folder), paths: paths.map((path) => path.replaceAll(sep, "/")) };
  } catch {
    // Loading it as a file will name the fault.
    return undefined;
  }
}
