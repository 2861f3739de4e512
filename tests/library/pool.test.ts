import { expect, test } from "vitest";
import { Pool } from "../../wasm/src/pool/pool";
import { movableCopy } from "../../wasm/src/pool/transfer";

const settle = () => new Promise((resolve) => setImmediate(resolve));

/** A pool whose threads do nothing until the test answers for them. */
function fakePool(compile = async () => ({})) {
  const threads = [];
  const timers = new Set<() => void>();
  const outcomes = [];
  const pool = new Pool({
    compile,
    spawn(reply, die) {
      const thread = {
        die,
        tasks: [],
        ended: false,
        finish: (memoryBytes = 0) => reply({ type: "done", value: thread.tasks.at(-1).input, memoryBytes }),
        post: (message) => message.type === "task" && thread.tasks.push(message),
        terminate: () => (thread.ended = true),
      };
      threads.push(thread);
      return thread;
    },
    later: (action) => (timers.add(action), () => timers.delete(action)),
  } as never);
  const submit = async (workers, inputs, extra = {}) => {
    const client = { workers, queue: [] };
    const finish = (outcome) => outcomes.push(outcome);
    pool.submit(
      client,
      inputs.map((input) => ({ operation: "test", lane: "heavy", input, finish, ...extra })),
    );
    await settle();
    return client;
  };
  const finish = async (thread, memoryBytes?) => {
    threads[thread].finish(memoryBytes);
    await settle();
  };
  const given = () => threads.map(({ tasks }) => tasks.map(({ input }) => input));
  return { pool, threads, timers, outcomes, submit, finish, given };
}

test("workers start only as needed, share one compiled module, and get a data set once", async () => {
  let compiled = 0;
  const { submit, finish, threads, given } = fakePool(async () => ({ id: ++compiled }));
  await submit(2, ["a", "b", "c"], { shared: { rows: 1 } });
  await finish(1);
  expect(given()).toEqual([["a"], ["b", "c"]]);
  expect(threads[1].tasks.map(({ shared }) => shared)).toEqual([{ rows: 1 }, undefined]);
  expect(compiled).toBe(1);
});

test("a later call gets the next free worker, and calls together keep to the limit", async () => {
  const { submit, finish, given } = fakePool();
  await submit(2, ["a1", "a2", "a3"]);
  await submit(2, ["b1"]);
  expect(given()).toEqual([["a1"], ["a2"]]);
  await finish(0);
  expect(given()).toEqual([["a1", "b1"], ["a2"]]);
});

test("reading a file does not wait behind a long run", async () => {
  const { submit, given } = fakePool();
  await submit(1, ["fit 1", "fit 2"]);
  await submit(1, ["read 1", "read 2"], { lane: "quick" });
  expect(given()).toEqual([["fit 1"], ["read 1"]]);
});

test("withdrawing a call terminates its workers at once, and no others", async () => {
  const { pool, submit, threads, outcomes } = fakePool();
  await submit(2, ["kept"]);
  pool.withdraw(await submit(2, ["running", "waiting"]), "cancelled");
  expect(threads.map(({ ended }) => ended)).toEqual([false, true]);
  expect(outcomes).toEqual([{ error: "cancelled" }, { error: "cancelled" }]);
});

test("a worker that dies fails its task and is replaced", async () => {
  const { submit, threads, outcomes, given } = fakePool();
  await submit(1, ["a", "b"]);
  threads[0].die("a test killed it");
  await settle();
  expect(outcomes).toMatchObject([{ error: { code: "worker-died" } }]);
  expect(given()).toEqual([["a"], ["b"]]);
});

test("a module that fails to load fails the task, and is tried again for the next", async () => {
  let attempts = 0;
  const { submit, outcomes, given } = fakePool(async () =>
    attempts++ === 0 ? Promise.reject("offline") : {},
  );
  await submit(1, ["a"]);
  await submit(1, ["b"]);
  expect(outcomes).toEqual([{ error: "offline" }]);
  expect(given()).toEqual([[], ["b"]]);
});

test("a grown worker ends with its call, and a small one when it has been idle", async () => {
  const { pool, submit, finish, threads, timers } = fakePool();
  const client = await submit(2, ["a", "b"]);
  await finish(0, 700e6);
  await finish(1, 20e6);
  pool.leave(client);
  expect(threads.map(({ ended }) => ended)).toEqual([true, false]);
  for (const timer of timers) timer();
  expect(threads[1].ended).toBe(true);
});

test("large arrays are copied whole for moving, and the caller keeps its own", async () => {
  const values = Float64Array.from({ length: 1_200_001 }, (_, index) => index);
  const { copy, transfer } = await movableCopy({ columns: [{ values }], names: ["a"] });
  const moved = structuredClone(copy, { transfer });
  expect(transfer).toHaveLength(1);
  expect(Buffer.from(moved.columns[0].values.buffer).equals(Buffer.from(values.buffer))).toBe(true);
  expect(values).toHaveLength(1_200_001);
});
