/** Some browsers start reading the address only after the user has chosen where to save. */
const KEEP_ADDRESS_MS = 60_000;

export function download(blob: Blob, fileName: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
}

/** Joins users' words into a name that every file system accepts. */
export function fileName(words: string[], extension: string): string {
  const stem = words.join(" ").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["kernel-smote"];
  return `${stem.join("-").slice(0, 80)}.${extension}`;
}
