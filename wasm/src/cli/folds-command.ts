import { folds } from "../api/folds";
import { foldsCsv } from "../report/folds";
import { type Flags, optionsFromFlags } from "./flags";
import { checkOutputs, writeAtomically } from "./output-file";
import { output } from "./terminal";

export async function foldsCommand(
  files: string[],
  flags: Flags & { out?: string; test?: string },
): Promise<void> {
  const options = optionsFromFlags(flags);
  await checkOutputs([flags.out], [...files, ...(flags.test === undefined ? [] : [flags.test])]);
  const chunks = foldsCsv(await folds(files, { ...options, test: flags.test }));
  const writeAll = async (write: (chunk: string) => Promise<void>): Promise<void> => {
    for (const chunk of chunks) await write(chunk);
  };
  await (flags.out === undefined ? writeAll(output) : writeAtomically(flags.out, writeAll));
}
