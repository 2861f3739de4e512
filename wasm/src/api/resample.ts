import { catalogue } from "../catalogue";
import { KernelSmoteError } from "../errors";
import { resolveOptions } from "../options/resolve";
import type { Options } from "../options/schema";
import { joined, listed, plural, quoted, withThousands } from "../text/wording";
import type { ResampleSummary } from "../worker/resample";
import { withCall } from "./call";
import { type Input, inputLabel, postedInput } from "./input";
import { type CallOptions, readingProgress } from "./progress";

export interface Resampling extends ResampleSummary {
  /** The table as CSV in UTF-8, with a last column `synthetic` that is 1 for each row that was made. */
  csv: Blob;
}

export const samplers = catalogue.methods.filter(({ samples }) => samples);
export const defaultSampler = "bs";

/** A table as a sampler leaves it, to train other programs on. */
export async function resample(
  table: Input,
  { signal, onProgress, method = defaultSampler, ...given }: Options & CallOptions = {},
): Promise<Resampling> {
  const options = { ...resolveOptions({ ...given, method }), methods: [method], workers: 1 };
  const names = samplers.map(({ name }) => name);
  if (!names.includes(method)) {
    throw new KernelSmoteError(
      "bad-option",
      `The method ${quoted(method)} neither adds nor drops rows. Choose ${listed(names, "or")}.`,
    );
  }
  if (options.kernel.length > 1)
    throw new KernelSmoteError("bad-option", "A table is resampled under one kernel. Give one.");
  return withCall(options, signal, async (call) => {
    const { chunks, ...summary } = await call.run(
      "resample",
      { input: await postedInput(table, signal), options, memoryBytes: call.budget.workerBytes },
      { lane: "heavy", onProgress: readingProgress(inputLabel(table), onProgress) },
    );
    return { ...summary, csv: new Blob(chunks, { type: "text/csv" }) };
  });
}

/** `90 real and 50 synthetic rows: 70 "no" and 70 "yes"` */
export function resampledRows({ realRows, syntheticRows, classes }: ResampleSummary): string {
  const each = classes.map(({ label, count }) => `${withThousands(count)} ${quoted(label)}`);
  return `${withThousands(realRows)} real and ${plural(syntheticRows, "synthetic row")}: ${joined(each)}`;
}
