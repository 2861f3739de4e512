import { rowNumbers } from "../dataset/splits";
import { KernelSmoteError } from "../errors";
import { resolveOptions, settingsOf } from "../options/resolve";
import type { Options } from "../options/schema";
import type { Folds } from "../report/folds";
import { withCall } from "./call";
import { type CompareOptions, prepareAll, type StudyInput } from "./compare";
import { studyData } from "./study-data";

/** The outer folds that `compare` uses with the same files and options. Nothing is trained. */
export async function folds(
  inputs: StudyInput | StudyInput[],
  { signal, test, ...given }: Options & Pick<CompareOptions, "signal" | "test"> = {},
): Promise<Folds[]> {
  const options = resolveOptions(given);
  return withCall(options, signal, async (call) => {
    const all: Folds[] = [];
    for (const { name, data, error } of await prepareAll(call, [inputs].flat(), options, test)) {
      if (!data)
        throw new KernelSmoteError(
          error?.code ?? "bad-input",
          `${name}: ${error?.message ?? ""}`,
          error?.details,
        );
      const shared = studyData(data, settingsOf(options), call.budget.workerBytes);
      all.push({
        dataset: name,
        labels: data.description.classes.map(({ label }) => label),
        rows: rowNumbers(data),
        truth: data.dataset.labels,
        splits: await call.run("splits", data.plan, { shared }),
      });
    }
    return all;
  });
}
