import { readFile } from "node:fs/promises";
import { fileError } from "../pool/node/files";
import { parseReport } from "../report/file";
import { checkOutputs } from "./output-file";
import { exportReport, type Selection } from "./report-files";

export async function exportCommand(file: string, flags: Selection & { out: string[] }): Promise<void> {
  await checkOutputs(flags.out, [file]);
  const bytes = await readFile(file).catch((error: unknown) => {
    throw fileError("read", file, error);
  });
  await exportReport(parseReport(new TextDecoder().decode(bytes)), flags.out, flags);
}
