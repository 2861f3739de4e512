import { compare, describe, estimate, parseReport, train } from "kernel-smote";
import { expect, test } from "vitest";
import { scheduleFor } from "../../wasm/src/api/schedule";
import { clouds, codesOf, withoutTiming } from "./support";

const batch = (method, seconds, rounds = 0) => ({ tasks: [{ method }], seconds, rounds });
const order = ({ datasets }) =>
  datasets.flatMap(({ batches }) => batches.map(({ tasks, shares }) => `${tasks[0].method}${shares}`)).join();
const times = (count, item) => Array(count).fill(item);

test("a short run starts its longest work first, and a long one its quickest", () => {
  expect(order(scheduleFor([[batch("a", 0.1), batch("b", 0.3)], [batch("c", 0.5)]], 2))).toBe("c1,b1,a1");
  const long = scheduleFor([times(4, batch("c", 5)), [batch("b", 3), batch("a", 1)]], 1);
  expect(order(long)).toBe("a1,b1,c1,c1,c1,c1");
});

test("a batch that the run would wait for goes first, and after others if it is shared", () => {
  const batches = [batch("a", 1, 2), batch("b", 20, 2), batch("c", 19)];
  expect(order(scheduleFor([batches], 4))).toBe("c1,b4,a1");
  expect(order(scheduleFor([batches], 1))).toBe("b1,c1,a1");
});

const large = clouds({ sizes: { common: 7000, rare: 500 } });
const options = {
  methods: ["weighted"],
  c: [1, 10],
  gamma: [0.03, 0.3],
  folds: 3,
  innerFolds: 3,
  repeats: 1,
};

test("a large table is raced at low rank, with the same results however the work is shared", async () => {
  const one = await compare(large, { ...options, folds: 4, workers: 1 });
  expect(codesOf(one.datasets[0])).toEqual(expect.arrayContaining(["race", "low-rank"]));
  // The clouds' centres are 2.52 apart, so the best GM is Φ(1.26) = 0.896.
  expect(one.datasets[0].methods.weighted.gm.mean).toBeCloseTo(0.896, 1);
  const many = await compare(large, { ...options, folds: 4, workers: 6, memory: 600 });
  expect(withoutTiming(many)).toEqual(withoutTiming(one));
  const models = [1, 3].map((workers) => train(large, { ...options, method: "bks", workers }));
  expect(await models[1]).toEqual(await models[0]);
});

test("a capped run keeps the imbalance, so the plain SVM still falls behind", async () => {
  const file = clouds({ sizes: { common: 3000, rare: 600 }, gap: 0.6 });
  const { datasets } = await compare(file, { ...options, methods: ["svc", "weighted"], maxTrain: 400 });
  const { svc, weighted } = datasets[0].methods;
  expect(weighted.gm.mean - svc.gm.mean).toBeGreaterThan(0.15);
});

test("a long run reports its quick methods first, in a report that can be saved", async () => {
  const controller = new AbortController();
  let partial;
  const run = compare(large, {
    methods: ["bks", "logistic"],
    search: "full",
    workers: 1,
    signal: controller.signal,
    onMethods(report) {
      partial = report;
      controller.abort(new Error("Enough."));
    },
  });
  await expect(run).rejects.toThrow("Enough.");
  const { datasets, settings, unfinishedMethods } = parseReport(JSON.stringify(partial));
  expect([Object.keys(datasets[0].methods), settings.methods]).toEqual([["logistic"], ["logistic"]]);
  expect(unfinishedMethods).toEqual(["bks"]);
});

test("the estimate counts real cores and the memory, and offers a quick run only for a long one", async () => {
  const raced = await describe(large);
  const secondsWith = (machine) => estimate([raced], machine).seconds;
  expect(secondsWith({ workers: 1024 })).toBe(secondsWith({}));
  expect(secondsWith({ memory: 50 })).toBe(secondsWith({ workers: 1 }));
  expect(estimate([raced]).maxTrain).toBeUndefined();

  const full = { search: "full", workers: 1, repeats: 20 };
  const slow = await describe(large, full);
  const { seconds, maxTrain, quickSeconds } = estimate([slow], full);
  expect(quickSeconds).toBeLessThan(seconds / 10);
  expect(estimate([slow], { ...full, maxTrain }).seconds).toBe(quickSeconds);
});
