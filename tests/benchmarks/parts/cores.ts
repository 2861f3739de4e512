// What more cores would give. Each call that a worker would get is timed alone, and then dealt out as the pool deals.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { scheduleFor } from "../../../wasm/src/api/schedule.ts";
import { studyData } from "../../../wasm/src/api/study-data.ts";
import { resolveOptions } from "../../../wasm/src/options/resolve.ts";
import { instantiateCore } from "../../../wasm/src/worker/instantiate.ts";
import { prepare } from "../../../wasm/src/worker/prepare.ts";
import { fromRoot } from "../../../wasm/tools/paths.mjs";
import type { Part } from "../context.ts";
import { table } from "../print.ts";

const manyCores = 16;
const ignore = () => undefined;

/** One batch: for each of its steps, the seconds of the calls that can run side by side. */
type Steps = number[][];

function timeBatch(study, { tasks, rounds, shares }): Steps {
  const steps: Steps = [];
  const timed = (call) => {
    const started = performance.now();
    const result = call();
    steps.at(-1).push((performance.now() - started) / 1000);
    return result;
  };
  const done = [];
  while (shares > 1 && done.length < rounds) {
    steps.push([]);
    const share = (_, index) => timed(() => study.runShare(tasks[0], done, { index, of: shares }, ignore));
    done.push(Array.from({ length: shares }, share).flat());
  }
  steps.push([]);
  timed(() => (shares > 1 ? study.evaluateAfter(tasks[0], done, ignore) : study.evaluate(tasks, ignore)));
  return steps;
}

function lastEnd(batches: Steps[], workers: number): number {
  const callsOf = (batch: number, step: number) =>
    (batches[batch][step] ?? []).map((seconds) => ({ batch, step, seconds, end: 0 }));
  const waiting = batches.flatMap((_, batch) => callsOf(batch, 0));
  const running = [];
  let now = 0;
  while (waiting.length + running.length > 0) {
    running.push(
      ...waiting.splice(0, workers - running.length).map((call) => ({ ...call, end: now + call.seconds })),
    );
    const { batch, step, end } = running.sort((a, b) => b.end - a.end).pop();
    now = end;
    if (![...running, ...waiting].some((call) => call.batch === batch))
      waiting.unshift(...callsOf(batch, step + 1));
  }
  return now;
}

export const cores: Part = async ({ data }) => {
  const core = await instantiateCore(
    await WebAssembly.compile(readFileSync(fromRoot("wasm/generated/core.wasm"))),
  );
  const path = data.named("large", "magic") ?? data.generated("big");
  const row = table(`One core against ${manyCores}, on ${basename(path)}`, [
    "Work",
    "one s",
    "many s",
    "faster",
  ]);
  for (const [title, given] of Object.entries({
    "The default methods": {},
    "bks alone": { methods: ["bks"] },
  })) {
    const options = resolveOptions(given);
    const context = { core, open: async () => readFileSync(path), progress: ignore };
    const prepared = await prepare({ input: { name: basename(path), content: { path } }, options }, context);
    const [one, many] = [1, manyCores].map((workers) => {
      const { dataset, settings } = studyData(prepared, options, 1.5e9 / workers);
      const study = new core.Study(dataset, settings);
      const steps = scheduleFor([prepared.batches], workers).datasets[0].batches.map((batch) =>
        timeBatch(study, batch),
      );
      study.delete();
      return lastEnd(steps, workers);
    });
    row(title, one.toFixed(2), many.toFixed(2), `${(one / many).toFixed(1)}×`);
  }
};
