import { describe, expect, test } from "vitest";
import { compare } from "../../../lib/node/index.js";
import { codes, message, prepared } from "../read/support";
import { small } from "../support";
import { csvOf, draws, fileOf, sameDivision, seeds, times } from "./support";

/** 240 common rows and 30 rare ones, and `copy` of each rare row three times, in random order. */
function oversampled(random, draw, copy = (row) => row) {
  const originals = times(270, (at) => ({ ...draw(random), label: Number(at >= 240) }));
  const table = originals.flatMap((row, origin) =>
    [row, ...times(3 * row.label, () => ({ ...row, ...copy(row, random) }))].map((each) => ({
      origin,
      row: each,
    })),
  );
  const order = random.shuffled(table);
  return { rows: order.map(({ row }) => row), origins: order.map(({ origin }) => origin) };
}

const measured = (random) => random.noise(6);
const discrete = (columns, levels) => (random) =>
  Object.fromEntries(times(columns, (at) => [`q${at}`, random.whole(1, levels)]));

describe("copies share a group", () => {
  test.each([
    ["exact ones", measured, undefined],
    ["of two columns", (random) => random.noise(2), undefined],
    ["of answers to a questionnaire", discrete(12, 5), undefined],
    [
      "with blanks",
      (random) => ({ ...random.noise(3), z: random.flag(0.5) ? "" : random.uniform() }),
      undefined,
    ],
    ["jittered ones", measured, (row, random) => random.noise(6, 0.01, row)],
    [
      "rounded ones",
      measured,
      (row) => Object.fromEntries(Object.entries(row).map(([name, value]) => [name, +value.toFixed(2)])),
    ],
    ["changed in one column", measured, (_, random) => ({ x1: random.noise(1).x1 })],
  ])("%s", async (_, draw, copy) => {
    for (const random of seeds.map(draws)) {
      const { rows, origins } = oversampled(random, draw, copy);
      const { dataset, description } = await prepared(csvOf(rows));
      expect(sameDivision(dataset.groups, origins)).toBe(true);
      expect(codes(description)).toContain("duplicate-rows");
    }
  });

  test("behind a fresh row number, or with their own", async () => {
    const { rows, origins } = oversampled(draws(1), measured);
    for (const number of [(row) => row, (row) => origins[row]]) {
      const { dataset, schema } = await prepared(
        csvOf(rows.map((cells, row) => ({ v: number(row), ...cells }))),
      );
      expect(schema).toHaveLength(6);
      expect(sameDivision(dataset.groups, origins)).toBe(true);
    }
  });

  test("near ones in a class of many blocks", async () => {
    const random = draws(1);
    const originals = times(1500, (at) => ({ ...random.noise(6), label: Number(at % 5 === 0) }));
    const rows = [...originals, ...originals.map((row) => ({ ...row, ...random.noise(6, 0.01, row) }))];
    const { groups } = (await prepared(csvOf(rows))).dataset;
    expect(originals.filter((_, row) => groups[row] === groups[row + 1500]).length).toBeGreaterThan(1490);
    expect(new Set(groups).size).toBeGreaterThan(1490);
  });

  test("a class that was copied whole, among columns so few that rows also coincide", async () => {
    const { rows } = oversampled(draws(1), discrete(7, 2));
    const { groups, labels } = (await prepared(csvOf(rows))).dataset;
    const members = (group) => String(labels.filter((_, row) => groups[row] === group));
    expect(new Set(Array.from(groups, members))).toEqual(new Set(["0", "1,1,1,1"]));
  });

  test("and join the groups that they link", async () => {
    const random = draws(1);
    const rows = times(60, (row) => ({ patient: row >> 1, ...random.noise(4), label: Number(row % 8 < 2) }));
    rows[59] = { ...rows[2], patient: 29 };
    const { groups } = (await prepared(csvOf(rows))).dataset;
    expect([2, 3, 58, 59].map((row) => groups[row])).toEqual([1, 1, 1, 1]);
    expect(new Set(groups).size).toBe(29);
  });

  test("where the fold column, or a group of none, splits them, the verdict says so", async () => {
    const { rows } = oversampled(draws(1), measured);
    const text = csvOf(rows.map((cells, row) => ({ ...cells, fold: row % 3 })));
    const folded = await prepared(text, { foldColumn: "fold" });
    expect(folded.description.notes).toContainEqual(
      expect.objectContaining({ code: "split-copies", rank: "headline" }),
    );
    expect(new Set(folded.dataset.groups).size).toBe(270);
    const ungrouped = await prepared(csvOf(rows), { group: "none" });
    expect(message(ungrouped.description, "split-copies")).toContain("90 exact duplicates");
    expect(ungrouped.dataset.groups).toHaveLength(0);
  });
});

describe("rows that coincide by chance stay apart", () => {
  const oneHot = (random) =>
    Object.fromEntries(
      times(3, (at) => [at, random.whole(0, 4)]).flatMap(([at, level]) =>
        times(5, (each) => [`c${at}_${each}`, Number(each === level)]),
      ),
    );
  const derived = (random) => {
    const [a, b] = [random.whole(1, 4), random.whole(1, 5)];
    return { a, b, sum: a + b, product: a * b, ratio: a / b };
  };
  const linked = (random) => {
    const share = random.flag(0.5) ? 0.85 : 0.1;
    return Object.fromEntries(times(10, (at) => [`s${at}`, random.flag(share)]));
  };
  const idle = (random) => {
    const active = random.flag(0.6);
    return {
      age: random.whole(20, 60),
      ...Object.fromEntries(times(8, (at) => [`spent${at}`, active * random.whole(1, 900)])),
    };
  };
  test.each([
    ["three flags", discrete(3, 2)],
    ["eight flags", discrete(8, 2)],
    ["twelve flags", discrete(12, 2)],
    ["five answers", discrete(5, 5)],
    ["two whole measurements", discrete(2, 60)],
    ["indicators", oneHot],
    ["derived columns", derived],
    ["flags that go together", linked],
    ["customers who bought nothing", idle],
    ["three fine measurements", (random) => random.noise(3)],
  ])("%s", async (_, draw) => {
    for (const random of seeds.map(draws)) {
      for (const rows of [150, 1500]) {
        const { dataset } = await prepared(
          csvOf(times(rows, () => ({ ...draw(random), label: random.flag(0.2) }))),
        );
        expect(dataset.groups).toHaveLength(0);
      }
    }
  });

  test("so the validation of a discrete table is unbiased", async () => {
    // The class is rare in 60% of the rows where a ≠ b and in 5% of the others, which no other cell shows.
    // Of the rare rows 12/13 are there, and of the common ones 8/27: the best AUC is (1 + 12/13 − 8/27) / 2.
    const best = (1 + 12 / 13 - 8 / 27) / 2;
    const meanAuc = async (risk) => {
      const files = times(12, (seed) => {
        const random = draws(seed + 1);
        const draw = () => {
          const [a, b, c] = times(3, () => random.flag(0.5));
          return { a, b, c, label: random.flag(risk(a !== b)) };
        };
        return fileOf(times(200, draw), `table-${seed}`);
      });
      const { datasets } = await compare(files, { ...small, methods: ["weighted"], workers: 1 });
      expect(datasets).toHaveLength(12);
      return datasets.reduce((sum, { methods }) => sum + methods.weighted.auc.mean, 0) / 12;
    };
    // About three standard errors.
    expect(Math.abs((await meanAuc((differ) => (differ ? 0.6 : 0.05))) - best)).toBeLessThan(0.03);
    expect(Math.abs((await meanAuc(() => 0.3)) - 0.5)).toBeLessThan(0.045);
  });
});
