import { compare, type Options, type OutOfFold, type Report } from "../../wasm/src";
import type { InputFile } from "./input-file";
import type { JobControls } from "./job";
import { type DataSource, Outcome } from "./outcome";

/** Runs a study. `onOutcome` is told of every finished data set, so that cancelling loses none of them. */
export async function runComparison(
  inputs: InputFile[],
  settings: Options,
  controls: JobControls,
  onOutcome: (outcome: Outcome) => void,
): Promise<Report> {
  const sources = new Map<string, DataSource>();
  const predictions: OutOfFold[] = [];
  // An unreadable file goes in too, so that the report lists it among the failures.
  const files = inputs.map(({ table, file, options }) => ({ table: table ?? file, options }));
  let outcome: Outcome | undefined;
  const show = (report: Report): void => {
    outcome ??= new Outcome(report, inputs, sources, predictions);
    outcome.report = report;
    outcome.unsaved = true;
    onOutcome(outcome);
  };
  const report = await compare(files, {
    ...settings,
    ...controls,
    onPredictions: (index, outOfFold) => {
      const { table, options } = files[index];
      predictions.push(outOfFold);
      if (!(table instanceof File))
        sources.set(outOfFold.dataset, { table, options: { ...settings, ...options } });
    },
    onResult: (partial) => {
      if (partial.unfinished) show(partial);
    },
  });
  show(report);
  return report;
}
