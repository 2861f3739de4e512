import { readFile } from "node:fs/promises";
import { exportOnnx } from "../api/export-onnx";
import { KernelSmoteError } from "../errors";
import { containsRows, modelPrivacyNote, parseModel } from "../model/file";
import type { SavedModel } from "../model/schema";
import { fileError } from "../pool/node/files";
import { parseReport } from "../report/file";
import { savedKind } from "../saved/file";
import { quoted } from "../text/wording";
import { checkOutputs, writeAtomically } from "./output-file";
import { exportReport, type Selection } from "./report-files";
import { tell } from "./terminal";

const onnxName = /\.onnx$/i;

async function exportModel(model: SavedModel, paths: string[]): Promise<void> {
  const other = paths.find((path) => !onnxName.test(path));
  if (other !== undefined) {
    throw new KernelSmoteError(
      "bad-option",
      `A model is exported as ONNX, not as ${quoted(other)}. End the name in .onnx.`,
    );
  }
  const bytes = await exportOnnx(model);
  for (const path of paths) await writeAtomically(path, (write) => write(bytes));
  if (containsRows(model)) tell(`note: ${modelPrivacyNote}`);
}

export async function exportCommand(file: string, flags: Selection & { out: string[] }): Promise<void> {
  await checkOutputs(flags.out, [file]);
  const bytes = await readFile(file).catch((error: unknown) => {
    throw fileError("read", file, error);
  });
  const text = new TextDecoder().decode(bytes);
  const isOnnx = flags.out.some((path) => onnxName.test(path));
  if (isOnnx || savedKind(text) === "model") await exportModel(parseModel(text), flags.out);
  else await exportReport(parseReport(text), flags.out, flags);
}
