import { defaultSampler, resample, resampledRows, samplers } from "../api/resample";
import type { OptionField } from "../options";
import { listed } from "../text/wording";
import { type Flags, optionsFromFlags } from "./flags";
import { checkOutputs, writeAtomically } from "./output-file";
import { print, progressLine, tell } from "./terminal";
import { noteLines } from "./text";

export const samplersHelp = `The sampler: ${listed(
  samplers.map(({ name }) => name),
  "or",
)}. Default: ${defaultSampler}.`;

/** What the samplers read, and what chooses the kernel of those that work in feature space. */
const samplingKeys = new Set([
  ...["neighbours", "dangerNeighbours", "balance", "dimensions", "scaling", "seed"],
  ...["kernel", "c", "gamma", "degree", "coef0", "innerFolds", "metric", "search"],
]);

export function isResampleField({ group, key }: OptionField): boolean {
  return ["reading", "roles", "machine"].includes(group) || samplingKeys.has(key);
}

export async function resampleCommand(file: string, flags: Flags & { out: string }): Promise<void> {
  const options = { ...optionsFromFlags(flags), onProgress: progressLine() };
  await checkOutputs([flags.out], [file]);
  const { csv, ...summary } = await resample(file, options);
  await writeAtomically(flags.out, async (write) => {
    for await (const chunk of csv.stream()) await write(chunk);
  });
  tell(...noteLines(summary.notes.filter(({ rank }) => !rank)));
  await print([
    `Saved ${flags.out} with ${resampledRows(summary)}.`,
    ...summary.notes.flatMap(({ rank, message }) => (rank ? [message] : [])),
  ]);
}
