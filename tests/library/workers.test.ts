import { once } from "node:events";
import { compare, defaultSettings, predict, train } from "kernel-smote";
import { expect, test } from "vitest";
import { coreSettings } from "../../wasm/src/core/settings";
import { failureOf } from "../../wasm/src/worker/failure";
import { loadCore } from "../../wasm/tools/load-core.mjs";
import { clouds, refusalOf, run, small, withoutTiming } from "./support";

const living = new Set<import("node:worker_threads").Worker>();
process.on("worker", (worker) => living.add(worker.once("exit", () => living.delete(worker))));

const long = clouds({ sizes: { common: 3000, rare: 1000 }, gap: 0.3 });

test("the report is the same on one worker, on several, and in a tiny memory budget", async () => {
  const files = [clouds({ sizes: { common: 300, rare: 60 } }), clouds({ seed: 2 })];
  const one = await compare(files, { ...small, workers: 1 });
  const several = await compare(files, { ...small, workers: 3 });
  const tiny = await compare(files, { ...small, workers: 3, memory: 0.05 });
  expect([one, several, tiny].map(({ timing }) => timing.workers)).toEqual([1, 3, 1]);
  expect(several.timing.peakMemoryBytes).toBeGreaterThan(one.timing.peakMemoryBytes);
  expect(withoutTiming(several)).toEqual(withoutTiming(one));
  expect(withoutTiming(tiny)).toEqual(withoutTiming(one));
});

test("cancelling one call rejects it with the signal's reason, and leaves another whole", async () => {
  const controller = new AbortController();
  const alone = await compare(clouds(), small);
  const cancelled = refusalOf(compare(long, { signal: controller.signal, workers: 2 }));
  const beside = await compare(clouds(), {
    ...small,
    workers: 2,
    onProgress: () => controller.abort(),
  });
  expect((await cancelled).name).toBe("AbortError");
  expect(withoutTiming(beside)).toEqual(withoutTiming(alone));
});

test("cancelling terminates the worker in the middle of its task", async () => {
  const controller = new AbortController();
  let exit;
  const onProgress = ({ fraction }) => {
    if (fraction === 0) return;
    exit ??= Promise.race([...living].map((worker) => once(worker, "exit")));
    controller.abort("enough");
  };
  expect(await refusalOf(train(long, { signal: controller.signal, onProgress }))).toBe("enough");
  expect(await exit).toEqual([1]);
});

test("a signal that is already aborted starts nothing", async () => {
  expect(await refusalOf(compare(long, { signal: AbortSignal.abort("late") }))).toBe("late");
});

test("a worker that dies costs its data set, and the study goes on", async () => {
  let killed = false;
  const onProgress = ({ fraction }) => {
    if (fraction === 0 || killed) return;
    killed = true;
    for (const worker of living) void worker.terminate();
  };
  const report = await compare([long, clouds({ seed: 2 })], { methods: ["svc"], workers: 1, onProgress });
  expect(report.failures).toMatchObject([{ name: "clouds-1", code: "worker-died" }]);
  expect(report.datasets.map(({ name }) => name)).toEqual(["clouds-2"]);
});

test("an error in a callback reaches the caller", async () => {
  const fault = new Error("mine");
  const fail = () => {
    throw fault;
  };
  expect(await refusalOf(compare(clouds(), { ...small, onResult: fail }))).toBe(fault);
  expect(await refusalOf(predict(await train(clouds(), small), clouds(), { onProgress: fail }))).toBe(fault);
});

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
}

/** A fit that needs its whole kernel matrix, which is allowed to be larger than WebAssembly's whole memory. */
function exhaust(core) {
  const rows = 40_000;
  const labels = Int32Array.from({ length: rows }, (_, row) => row % 2);
  const features = { rows, levels: new Int32Array(1), values: Float64Array.from(labels) };
  const dataset = {
    features,
    classes: 2,
    labels,
    groups: new Int32Array(),
    folds: new Int32Array(),
    times: new Float64Array(),
  };
  const study = new core.Study(
    dataset,
    coreSettings({ ...defaultSettings, c: [0.001], gamma: [1], search: "full" }, [], 3e9),
  );
  study.evaluate([{ repeat: 0, fold: 0, method: "svc", kernel: "gaussian" }], () => undefined);
}

test("running out of memory is named as such, and the worker is not used again", async () => {
  const core = await loadCore();
  for (const call of [() => new ArrayBuffer(2 ** 50), () => exhaust(core)]) {
    expect(failureOf(thrownBy(call))).toMatchObject({ problem: { code: "out-of-memory" }, spoilt: true });
  }
});

test("idle workers do not keep Node alive", async () => {
  const script = `
    import { readTable, warmUp } from "kernel-smote";
    warmUp({ workers: 2 });
    console.log((await readTable("a,b\\n1,2\\n")).rows);
    setTimeout(() => process.exit(3), 20_000).unref();`;
  expect(await run(process.execPath, ["--input-type=module", "-e", script])).toMatchObject({
    code: 0,
    stdout: "1\n",
  });
});
