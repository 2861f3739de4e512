import { describe as suite, expect, test } from "vitest";
import {
  describe,
  importance,
  methodsParagraph,
  parseReport,
  resultTables,
  train,
  verdict,
} from "../../../lib/node/index.js";
import { draws, fileOf, seeds, times } from "../screen/support";
import { refusalOf, small } from "../support";
import { day, noteOf, quick, run } from "./support";

/** Five rows a day. The rare rows have a high x1 in the first half, and a low one in the second. */
function reversing(random, rows = 600) {
  return times(rows, (row) => {
    const label = random.flag(0.25);
    const shift = 2.5 * label * (row < rows / 2 ? 1 : -1);
    return { seen: day(Math.floor(row / 5)), ...random.noise(2, 1, { x1: shift }), label };
  });
}

test("a signal that reverses half-way scores well on random folds, and badly forward", async () => {
  const random = draws(1);
  const rows = random.shuffled(reversing(random));
  const options = { methods: ["weighted"], folds: 5 };
  const mixed = await run(fileOf(rows), options);
  expect(mixed.dataset.methods.weighted.auc.mean).toBeGreaterThan(0.85);
  expect(verdict(mixed.report).at(-1)).toMatch(
    /"x1" says about the class drifts over "seen".*random folds flatter/,
  );

  const { report, dataset, predictions } = await run(fileOf(rows), { ...options, timeColumn: "seen" });
  const aucs = dataset.methods.weighted.folds.map(({ auc }) => auc);
  expect(Math.min(aucs[0], aucs[1])).toBeGreaterThan(0.85);
  expect(aucs[2]).toBeLessThan(0.5);
  expect(dataset.methods.weighted.auc.mean).toBeLessThan(mixed.dataset.methods.weighted.auc.mean - 0.1);
  expect(noteOf(dataset, "drift")).toBeUndefined();

  // Six periods of 20 days, of which the first is only trained on.
  expect(dataset.validation).toEqual({
    kind: "forward",
    timeColumn: "seen",
    parts: times(5, (at) => ({
      trainRows: 100 * (at + 1),
      testRows: 100,
      from: day(20 * at + 20),
      to: day(20 * at + 39),
    })),
  });
  expect(predictions).toHaveLength(500);
  for (const { row, fold } of predictions) {
    const { from, to } = dataset.validation.parts[fold - 1];
    expect(rows[row - 1].seen >= from && rows[row - 1].seen <= to).toBe(true);
  }
  const periods = resultTables(report).find(({ id }) => id === "periods");
  expect(periods.rows.map((cells) => cells[0].text)).toContain("2024-01-21 to 2024-02-09");
  expect(methodsParagraph(report)).toMatch(/in the order of “seen”/);
  expect(parseReport(JSON.stringify(report))).toEqual(report);
});

test("no later row has a say in an earlier period, for any default method", async () => {
  const random = draws(2);
  const rows = reversing(random, 160);
  const changed = rows.map((row, at) =>
    at < 120 ? row : { ...row, ...random.noise(2, 9), label: 1 - ((rows[at - 120].label * at) % 2) },
  );
  const options = {
    methods: undefined,
    timeColumn: "row",
    ignore: ["seen"],
    positive: "1",
    c: [1],
    gamma: [0.1, 1],
  };
  const early = async (table) => {
    const { dataset } = await run(fileOf(table), options);
    return Object.values(dataset.methods).map(({ folds }) => folds.slice(0, 2));
  };
  expect(await early(changed)).toEqual(await early(rows));
});

test("a model is tuned in time order, and does not need the time", async () => {
  const file = fileOf(reversing(draws(3), 200));
  const options = { ...small, method: "weighted", timeColumn: "seen", workers: 1 };
  const model = await train(file, options);
  expect([model.rows, model.columns.map(({ name }) => name)]).toEqual([200, ["x1", "x2"]]);
  expect(model.calibration.slope).not.toBeNaN();
  expect((await importance(file, options)).map(({ name }) => name).sort()).toEqual(["x1", "x2"]);
});

suite("drift", () => {
  const table = (random, share, extra = () => ({})) =>
    times(1000, (row) => ({ ...extra(row), ...random.noise(3), label: random.flag(share(row / 1000)) }));
  const growing = (time) => 0.05 + 0.3 * time;
  const drift = async (rows) => noteOf(await describe(fileOf(rows), { workers: 1 }), "drift");

  test("is offered by a column of dates, a rising time, or the order of the rows", async () => {
    const random = draws(1);
    const dated = table(random, growing, (row) => ({ born: day(-row * 9), seen: day(row) }));
    expect(await drift(random.shuffled(dated))).toMatchObject({ rank: "caveat", timeColumn: "seen" });
    expect((await drift(table(random, growing, (row) => ({ week: row >> 5 })))).timeColumn).toBe("week");
    expect((await drift(table(random, growing))).timeColumn).toBe("row");
  });

  test("is not seen in a steady file, nor in one sorted by class", async () => {
    for (const random of seeds.map(draws)) {
      const rows = table(
        random,
        () => 0.2,
        (row) => ({ seen: day(row) }),
      );
      expect(await drift(rows)).toBeUndefined();
      expect(await drift(rows.toSorted((a, b) => a.label - b.label))).toBeUndefined();
    }
  });
});

test.each([
  ["words", (row) => ({ when: row % 2 ? "early" : "late" }), {}, /neither dates nor numbers/],
  ["a gap", (row) => ({ when: row === 7 ? "" : day(row) }), {}, /no time on line 9/],
  ["two times", (row) => ({ when: 2020 + (row % 2) }), {}, /no three periods/],
  [
    "a class that comes last",
    (row) => ({ when: day(row % 5 === 0 ? 500 + row : row) }),
    {},
    /sorted by class/,
  ],
  ["folds as well", (row) => ({ when: day(row), f: row % 3 }), { foldColumn: "f" }, /Give one of them/],
  [
    "a test set in the past",
    (row) => ({ when: day(row), f: row < 30 ? "test" : "train" }),
    { foldColumn: "f" },
    /line 32 is later than the test row on line 2/,
  ],
])("a time order with %s is refused", async (_, extra, options, message) => {
  const random = draws(1);
  const rows = times(90, (row) => ({ ...extra(row), ...random.noise(2), label: Number(row % 5 === 0) }));
  expect((await refusalOf(run(fileOf(rows), { ...quick, ...options, timeColumn: "when" }))).message).toMatch(
    message,
  );
});
