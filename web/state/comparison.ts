import { compare, type Options, type OutOfFold, type Report } from "../../wasm/src";
import type { InputFile } from "./input-file";
import type { JobControls } from "./job";
import { type DataSource, Outcome } from "./outcome";

/** Runs a study. `onOutcome` is told of every finished data set or method, so that cancelling loses none of them. */
export async function runComparison(
  inputs: InputFile[],
  settings: Options,
  controls: JobControls,
  onOutcome: (outcome: Outcome) => void,
): Promise<Report> {
  const sources = new Map<string, DataSource>();
  const predictions: OutOfFold[] = [];
  // An unreadable file goes in too, so that the report lists it among the failures.
  const files = inputs.map(({ table, file, options, test }) => ({
    table: table ?? file,
    options,
    test: test?.file,
  }));
  let outcome: Outcome | undefined;
  const show = (report: Report): void => {
    outcome ??= new Outcome(report, inputs, sources, predictions);
    outcome.report = report;
    outcome.unsaved = true;
    onOutcome(outcome);
  };
  const keep = (index: number, outOfFold: OutOfFold): void => {
    const { table, options, test } = files[index];
    const earlier = predictions.findIndex(({ dataset }) => dataset === outOfFold.dataset);
    predictions[earlier < 0 ? predictions.length : earlier] = outOfFold;
    if (!(table instanceof File))
      sources.set(outOfFold.dataset, { table, options: { ...settings, ...options }, test });
  };
  const report = await compare(files, {
    ...settings,
    ...controls,
    force: inputs.some(({ test }) => test?.force),
    onPredictions: keep,
    onMethods: (partial, outOfFold) => {
      if (outOfFold) keep(0, outOfFold);
      show(partial);
    },
    onResult: (partial) => {
      if (partial.unfinished) show(partial);
    },
  });
  show(report);
  return report;
}
