import { accessSync, constants } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** @type {(...parts: string[]) => string} */
export const fromRoot = (...parts) => resolve(fileURLToPath(import.meta.url), "../../..", ...parts);

export const siteFolder = fromRoot(process.env.KERNEL_SMOTE_SITE ?? "dist");

/** @type {(path: string) => boolean} */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * The first of these programs that is on the PATH.
 * @type {(...names: string[]) => string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(isExecutable);
}
