import { describe, expect, test } from "vitest";
import { described, message } from "../read/support";
import { csvOf, draws, seeds, times } from "./support";

const giveaway = ({ notes }) => notes.find(({ code }) => code === "perfect-predictor");

function table(random, extra, rows = 400, label = () => random.flag(0.15)) {
  return csvOf(
    times(rows, () => {
      const own = label();
      return { ...random.noise(3), ...extra(own, random), label: own };
    }),
  );
}

describe("columns that nearly give the class are named", () => {
  const mostly = (ill, random) => (random.flag(0.025) ? 1 - ill : ill);
  const parts = (names, on, off) => (ill, random) => {
    const which = random.whole(0, names.length - 1);
    return Object.fromEntries(
      names.map((name, at) => [name, (ill && at === which) || random.flag(0.004) ? on : off]),
    );
  };
  test.each([
    ["a flag", (ill, random) => ({ a: mostly(ill, random) }), ["a"]],
    [
      "a category",
      (ill, random) => ({ a: ["open", "new", "closed", "lost"][2 * mostly(ill, random) + random.flag(0.5)] }),
      ["a"],
    ],
    [
      "a code in the middle",
      (ill, random) => ({ a: mostly(ill, random) ? 2 : 1 + 2 * random.flag(0.5) }),
      ["a"],
    ],
    ["an amount", (ill, random) => ({ a: mostly(ill, random) * random.whole(5, 900) }), ["a"]],
    ["a blank", (ill, random) => ({ a: mostly(ill, random) ? random.normal().toFixed(2) : "" }), ["a"]],
    ["the class with noise", (ill, random) => ({ a: (ill + random.normal() / 5).toFixed(2) }), ["a"]],
    ["flags", parts(["a", "b", "c", "d", "e"], 1, 0), ["a", "b", "c", "d", "e"]],
    ["tick boxes", parts(["a", "b", "c"], "x", ""), ["a", "b", "c"]],
    [
      "flags of the common class",
      (ill, random) => parts(["a", "b"], "yes", "no")(1 - ill, random),
      ["a", "b"],
    ],
    [
      "a twin beside flags",
      (ill, random) => ({ z: ill, ...parts(["a", "b"], 1, 0)(ill, random) }),
      ["z", "a", "b"],
    ],
  ])("%s", async (_, extra, columns) => {
    for (const random of seeds.map(draws)) {
      expect(giveaway(await described(table(random, extra)))).toMatchObject({ rank: "headline", columns });
    }
  });

  test("with several classes, and in a long table", async () => {
    const random = draws(1);
    const extra = (label) => ({
      stage: label + random.uniform(),
      one: Number(label === 1),
      two: Number(label === 2),
    });
    const description = await described(table(random, extra, 6000, () => random.whole(0, 2)));
    expect(giveaway(description).message).toContain(
      'told from "stage" alone, and from "one" and "two" together',
    );
  });

  test("with the share that the rule gets right", async () => {
    // 19 of 20 rare rows and 78 of 80 common ones: (95 + 97.5) / 2.
    const rows = times(100, (row) => ({
      x: Math.sin(row),
      a: Number(row >= 1 && row < 22),
      label: Number(row < 20),
    }));
    expect(giveaway(await described(csvOf(rows))).message).toContain(
      'nearly be told from "a" alone (balanced accuracy 96%)',
    );
  });
});

test("good predictors, and lucky ones among thousands, are not", async () => {
  for (const random of seeds.map(draws)) {
    const good = (ill) => ({
      marker: (2 * ill + random.normal()).toFixed(2),
      cough: random.flag(ill ? 0.8 : 0.2),
    });
    expect(giveaway(await described(table(random, good)))).toBeUndefined();
  }
  const random = draws(1);
  const flags = () => Object.fromEntries(times(1000, (at) => [`f${at}`, random.flag(0.1)]));
  const wide = times(30, (row) => ({ ...random.noise(2000), ...flags(), label: Number(row < 3) }));
  expect(giveaway(await described(csvOf(wide)))).toBeUndefined();
});

test("wild values are named by their line, and a long tail is not", async () => {
  const random = draws(1);
  const rows = times(300, (row) => ({
    age: row % 100 === 40 ? -999 : random.whole(20, 80),
    income: Math.round(Math.exp(10 + random.normal())),
    label: random.flag(0.2),
  }));
  const note = message(await described(csvOf(rows)), "wild-values");
  expect(note).toContain('-999 on line 42 in "age" and 2 other lines (the rest run from 20 to 80).');
  expect(note).not.toContain("income");
});
