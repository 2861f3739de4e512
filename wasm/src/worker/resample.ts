import { coreSettings } from "../core/settings";
import type { Resampled } from "../core/types";
import { syntheticColumn } from "../dataset/synthetic-rows";
import type { ClassCount } from "../dataset/types";
import type { Note } from "../errors";
import { catalogue } from "../catalogue";
import { quoted } from "../text/wording";
import type { Context } from "./context";
import { countedNotes } from "./notes";
import { type FileTask, prepare, read } from "./prepare";
import { resampledCsv } from "./resampled-csv";

export interface ResampleSummary {
  name: string;
  method: string;
  realRows: number;
  syntheticRows: number;
  /** Of the rows that were written. */
  classes: ClassCount[];
  notes: Note[];
}

const untrusted: Note = {
  code: "resampled",
  rank: "caveat",
  message: `Do not trust scores measured on this file: its synthetic rows are made from the real ones, so any split tests on what it trained on. Train on it, and test on other rows. A comparison here leaves out the rows that ${quoted(syntheticColumn)} marks.`,
};

const thinned: Note = {
  code: "resampled",
  rank: "caveat",
  message:
    "Do not trust scores measured on this file: its classes are more even than they really are. Train on it, and test on other rows.",
};

function imagesNote({ kernel: { name, ...parameters }, cells }: Resampled): Note {
  const axes = catalogue.kernels.find((kernel) => kernel.name === name)?.axes ?? [];
  const chosen = axes.map((axis) => `, ${axis.symbol} = ${parameters[axis.name as keyof typeof parameters]}`);
  const message = `The columns phi1 to phi${cells.levels.length} are the rows' images in the empirical feature space (${name} kernel${chosen.join("")}), which was fitted on all of them.`;
  return { code: "feature-space", message };
}

/** Reads a table, and writes it as the one method in the options leaves it. */
export async function resample(
  { input, options, memoryBytes }: FileTask & { memoryBytes: number },
  context: Context,
): Promise<ResampleSummary & { chunks: string[] }> {
  const table = await read({ input, options }, context);
  const data = await prepare({ input: table, options }, context);
  const { dataset, description, plan } = data;
  const {
    method,
    kernel: [kernel],
  } = options;
  const labels = description.classes.map(({ label }) => label);
  const settings = { ...coreSettings({ ...options, ...plan }, labels, memoryBytes), calibrates: false };
  const sample = context.core.resample(
    dataset,
    settings,
    { repeat: 0, fold: 0, method, kernel },
    context.progress,
  ) as Resampled;
  const mapped = catalogue.methods.some(({ name, maps }) => name === method && maps);
  const counts = labels.map(() => 0);
  for (const row of sample.rows) counts[dataset.labels[row]]++;
  const syntheticRows = sample.rows.length - sample.realRows;
  return {
    name: description.name,
    method,
    realRows: sample.realRows,
    syntheticRows,
    classes: labels.map((label, index) => ({ label, count: counts[index] })),
    notes: [
      ...(syntheticRows > 0 ? [untrusted] : sample.realRows < description.rows ? [thinned] : []),
      ...(mapped ? [imagesNote(sample)] : []),
      // Gaps are written as gaps.
      ...description.notes.filter(({ code }) => code !== "missing-cells"),
      ...countedNotes([{ key: method, counts: sample.counts }]),
    ],
    chunks: resampledCsv(table, data, sample, mapped),
  };
}
