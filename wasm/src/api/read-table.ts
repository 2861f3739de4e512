import type { Description } from "../dataset/types";
import { type FileInput, type Input, inputLabel, postedFile, postedPair } from "./input";
import { resolveOptions } from "../options/resolve";
import type { Options } from "../options/schema";
import { Call, withCall } from "./call";
import type { Table } from "../read/origin";
import { type CallOptions, readingProgress } from "./progress";

/** Reads a file in a worker. `name` replaces the file's own name. */
export async function readTable(
  file: FileInput,
  { signal, onProgress, name, ...given }: Options & CallOptions & { name?: string } = {},
): Promise<Table> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) => {
    call.warm(1);
    const input = await postedFile(file, signal);
    const table = await call.run(
      "read",
      { input, options },
      { onProgress: readingProgress(name ?? inputLabel(file), onProgress) },
    );
    return { ...table, name: name ?? table.name };
  });
}

/** What a run would use: roles, classes and notes. Whatever would stop the run is its `problem`. */
export async function describe(
  table: Input,
  { signal, test, ...given }: Options & Pick<CallOptions, "signal"> & { test?: Input } = {},
): Promise<Description> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) =>
    call.run("inspect", { ...(await postedPair(table, test, signal)), options }),
  );
}

/** Starts the workers and the download of the core, so that a run soon after begins at once. */
export function warmUp(options: Options = {}): void {
  new Call(resolveOptions(options)).warm();
}
