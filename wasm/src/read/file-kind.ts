import { KernelSmoteError } from "../errors";
import type { Bytes } from "./source";

const exportIt = "Export the table as CSV or xlsx.";

/** Matched against the first bytes, in hexadecimal. */
const binaryKinds: [RegExp, string][] = [
  [
    /^(89504e47|ffd8ff|474946383[79]61|49492a00|4d4d002a|52494646.{8}57454250|424d.{8}00000000)/,
    `a picture. ${exportIt}`,
  ],
  [/^255044462d/, `a PDF. ${exportIt}`],
  [/^d0cf11e0/, "an old or password-protected Office file. Save it as CSV, or as xlsx with no password."],
  [
    /^(425a683.3141|fd377a58|377abcaf|526172211a|28b52ffd)/,
    "a compressed file. Unpack it, or pack it with gzip.",
  ],
  // These are read, but not from within a gzip file.
  [/^(1f8b|504b0304|5041523115)/, "a file that was packed twice. Unpack it first."],
  [/^24464c3[23]/, `an SPSS file. ${exportIt}`],
];

const textKinds: [RegExp, string][] = [
  [/^\s*<(\?xml|!doctype|html|table|svg)\b/i, `a web page or XML. ${exportIt}`],
  [/^\s*(\[\s*[[{]|\{\s*"[^"]*"\s*:)/, `JSON. ${exportIt}`],
  [/^\{\\rtf/, "rich text. Save it as plain text."],
];

function refuseKinds(kinds: [RegExp, string][], start: string): void {
  const kind = kinds.find(([pattern]) => pattern.test(start));
  if (kind) throw new KernelSmoteError("not-a-table", `This is not a table but ${kind[1]}`);
}

export function emptyFile(): KernelSmoteError {
  return new KernelSmoteError("empty-file", "The file is empty. Check that the export finished.");
}

function hexadecimal(bytes: Uint8Array): string {
  return Array.from(bytes.subarray(0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Goes by content, since extensions lie: many ".xls" exports are text. */
export async function kindOf(bytes: Bytes): Promise<"zip" | "gzip" | "parquet" | "text"> {
  const start = hexadecimal(await bytes.read(0, 16));
  if (start.startsWith("504b0304")) return "zip";
  if (start.startsWith("1f8b")) return "gzip";
  // A column may be called PAR1, but no control character follows its name.
  return /^504152(31|45)1/.test(start) ? "parquet" : "text";
}

export function refuseOtherBytes(head: Uint8Array): void {
  refuseKinds(binaryKinds, hexadecimal(head));
}

export function refuseOtherText(head: string): void {
  const start = head.slice(0, 4096);
  refuseKinds(textKinds, start);
  // Fixed-width exports pad with NULs, so a few control characters prove nothing.
  const controls = start.length - start.replace(/[^\P{Cc}\t\n\r]/gu, "").length;
  if (controls > start.length / 16) {
    throw new KernelSmoteError(
      "not-a-table",
      `The file is not text. ${exportIt} If it is UTF-16 text, set the encoding to utf-16le.`,
    );
  }
}
