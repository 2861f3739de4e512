import { describe, expect, test } from "vitest";
import { described, message, prepared, roles } from "../read/support";
import { csvOf, draws, rising, sameDivision, seeds, times } from "./support";

/** 200 rows, the rare ones last, with `values` under `heading`: first, or after the measurements. */
function withColumn(random, heading, values, place) {
  return values.map((value, row) => {
    const [own, rest] = [{ [heading]: value }, random.noise(3)];
    return { ...(place === "first" ? { ...own, ...rest } : { ...rest, ...own }), label: Number(row >= 170) };
  });
}

const counted = (random, step) => {
  let number = 5000;
  return times(200, () => (number += random.whole(1, step)));
};

describe("a row's number is left out", () => {
  test.each([
    ["with gaps", "Badge", "later", "sorted", (random) => rising(random.distinct(200, 1000, 9000))],
    ["falling", "Badge", "later", "sorted", (random) => rising(random.distinct(200, 1000, 9000)).reverse()],
    ["filtered and shuffled", "v", "later", "shuffled", (random) => rising(random.distinct(200, 1, 420))],
    [
      "sparse and shuffled, first",
      "Matricule",
      "first",
      "shuffled",
      (random) => rising(random.distinct(200, 1e5, 9e5)),
    ],
    [
      "sparse and shuffled, by its heading",
      "Personalnummer",
      "later",
      "shuffled",
      (random) => rising(random.distinct(200, 1e5, 9e5)),
    ],
    ["in uneven steps", "v", "later", "shuffled", (random) => counted(random, 60)],
    ["in tens", "v", "later", "shuffled", () => times(200, (row) => 10 * row)],
    [
      "behind a year",
      "v",
      "later",
      "shuffled",
      () => times(200, (row) => 2019000 + 1000 * (row >> 6) + (row % 64)),
    ],
    ["starting again for the second class", "v", "later", "sorted", () => times(200, (row) => row % 170)],
  ])("%s", async (_, heading, place, order, numbers) => {
    for (const random of seeds.map(draws)) {
      const rows = withColumn(random, heading, numbers(random), place);
      const { columns, group } = await described(csvOf(order === "sorted" ? rows : random.shuffled(rows)));
      expect(columns.find(({ name }) => name === heading)).toMatchObject({
        role: "ignored",
        reason: "row number",
      });
      expect(group).toBeUndefined();
    }
  });
});

describe("a measurement is kept, although it tells the class", () => {
  const bell = (mean, sd) => (random) => rising(times(200, () => Math.round(mean + sd * random.normal())));
  test.each([
    ["all different, first", "platelets", "first", "shuffled", bell(250e3, 50e3)],
    ["all different, with a heading like a number's", "cell number", "later", "shuffled", bell(5e6, 1e6)],
    ["that the file is sorted by", "titre", "later", "sorted", bell(5e6, 1e6)],
    [
      "even, sorted and first, by its heading",
      "Annual income",
      "first",
      "sorted",
      (random) => rising(random.distinct(200, 2e4, 9e4)),
    ],
    ["even, by its unit", "Load (N)", "first", "sorted", (random) => rising(random.distinct(200, 2e4, 9e4))],
    ["crowded", "v", "first", "sorted", bell(300, 60)],
    ["repeated", "v", "first", "sorted", (random) => rising(times(200, () => random.whole(20, 70)))],
    [
      "repeated and shuffled",
      "v",
      "first",
      "shuffled",
      (random) => rising(times(200, () => random.whole(20, 70))),
    ],
    [
      "in round sums",
      "v",
      "first",
      "shuffled",
      (random) => rising(times(200, () => 500 * random.whole(2, 60))),
    ],
  ])("%s", async (_, heading, place, order, numbers) => {
    for (const random of seeds.map(draws)) {
      const rows = withColumn(random, heading, numbers(random), place);
      const { dataset, description } = await prepared(
        csvOf(order === "sorted" ? rows : random.shuffled(rows)),
      );
      expect(roles(description)[heading]).toBe("number");
      expect(dataset.groups).toHaveLength(0);
    }
  });

  test("as are categories that other columns follow from", async () => {
    for (const random of seeds.map(draws)) {
      const towns = times(30, (at) => ({
        town: `${"abcdef"[at % 6]}${"uvxyz"[at % 5]}ton`,
        north: random.whole(400, 600),
        risk: random.uniform(),
      }));
      const rows = times(900, () => {
        const { risk, ...town } = towns[random.whole(0, 29)];
        return { ...town, ...random.noise(2), label: random.flag(risk / 2) };
      });
      const { dataset, description } = await prepared(csvOf(rows));
      expect(roles(description)).toMatchObject({ town: "category", north: "number" });
      expect(dataset.groups).toHaveLength(0);
    }
  });
});

/** A few visits of each subject, who has an age, a height and a signature in x1 to x3. */
function visits(
  random,
  count,
  name,
  { sorted = false, varies = false, each = () => random.whole(2, 6) } = {},
) {
  return times(count, (subject) => {
    const traits = { age: random.whole(30, 85), height: random.whole(150, 199) };
    const centre = random.noise(3);
    const ill = sorted
      ? Number(subject >= 0.75 * count)
      : Number(subject % 4 === 0 ? random.flag(0.8) : random.flag(0.1));
    return times(each(), (visit) => ({
      subject,
      row: {
        ...name(subject, visit + 1),
        ...traits,
        ...random.noise(3, 0.6, centre),
        label: varies && random.flag(0.2) ? 1 - ill : ill,
      },
    }));
  }).flat();
}

async function expectGrouped(random, table, heading, options = {}) {
  for (const order of [table, random.shuffled(table)]) {
    const { dataset, description } = await prepared(csvOf(order.map(({ row }) => row)), options);
    expect(roles(description)).toMatchObject({ [heading]: "group", age: "number", height: "number" });
    expect(
      sameDivision(
        dataset.groups,
        order.map(({ subject }) => subject),
      ),
    ).toBe(true);
  }
}

describe("a repeated identifier is the group, whatever its heading", () => {
  const word = (number) => [...String(number)].map((digit) => "bakedoripu"[digit]).join("");
  test.each([
    ["long numbers", "Akte", (codes, subject) => codes[subject], {}],
    ["small numbers", "Tier", (_, subject) => subject + 1, {}],
    ["small numbers, issued by class", "Tier", (_, subject) => subject + 1, { sorted: true }],
    ["numbers whose class varies", "Akte", (codes, subject) => codes[subject], { varies: true }],
    ["words", "horse", (codes, subject) => word(codes[subject]), {}],
    ["compounds", "chart", (codes, subject) => `${subject + 1}/${codes[subject] % 97}`, {}],
  ])("%s", async (_, heading, code, options) => {
    for (const random of seeds.map(draws)) {
      const codes = random.distinct(60, 1e6, 1e7);
      const name = (subject, visit) =>
        options.varies ? { [heading]: code(codes, subject) } : { visit, [heading]: code(codes, subject) };
      await expectGrouped(random, visits(random, 60, name, options), heading);
    }
  });

  test("a dozen subjects with many rows each", async () => {
    for (const random of seeds.map(draws)) {
      const table = visits(random, 12, (subject) => ({ Proband: subject + 1 }), {
        sorted: true,
        each: () => 40,
      });
      await expectGrouped(random, table, "Proband");
    }
  });

  test("a trait that tells the subjects apart keeps them together, and stays a feature", async () => {
    const random = draws(1);
    const incomes = times(60, () => Math.round(4e4 + 1e4 * random.normal()));
    const table = visits(random, 60, (subject) => ({ income: incomes[subject] }));
    const { dataset, description } = await prepared(csvOf(table.map(({ row }) => row)));
    expect(roles(description).income).toBe("number");
    expect(
      sameDivision(
        dataset.groups,
        table.map(({ subject }) => incomes[subject]),
      ),
    ).toBe(true);
    expect(message(description, "grouped")).toContain('the same "income"');
  });

  test("with no group, the identifier is still no feature", async () => {
    const random = draws(1);
    const table = visits(random, 60, (subject) => ({ Tier: subject + 1 }));
    const { dataset, description } = await prepared(csvOf(table.map(({ row }) => row)), { group: "none" });
    expect([roles(description).Tier, dataset.groups.length]).toEqual(["ignored", 0]);
  });
});

describe("a subject inside a name is the group", () => {
  const two = (number) => String(number).padStart(2, "0");
  test.each([
    ["in the middle", (subject, visit) => `phon_R01_S${two(subject)}_${visit}`],
    ["first", (subject, visit) => `${100 + subject}-v${visit}.wav`],
    ["last", (subject, visit) => `take${visit}.P${subject}`],
    ["before a letter", (subject, visit) => `M${two(subject)}${"abcdef"[visit - 1]}`],
    ["in a path", (subject, visit) => `data/p${subject}/scan ${(subject * 7 + visit * 131) % 1000}.png`],
    [
      "numbered again at each site",
      (subject, visit) => `site${subject % 3}_${two(Math.floor(subject / 3))}_${visit}`,
    ],
    ["before its sessions", (subject, visit) => `sub-${two(subject)}_ses-${visit % 2}_run-${visit}`],
    ["behind a counter", (subject, visit) => `${subject * 6 + visit}_K${subject}_left`],
    ["with no mark", (subject, visit) => `S${two(subject)}${two(visit)}`],
    ["in a number", (subject, visit) => 100 * (subject + 101) + visit],
  ])("%s", async (_, name) => {
    for (const random of seeds.map(draws)) {
      await expectGrouped(
        random,
        visits(random, 40, (...at) => ({ recording: name(...at) })),
        "recording",
      );
    }
  });

  test("also when the class varies, or the column of names is asked for", async () => {
    const random = draws(1);
    const table = visits(random, 40, (subject, visit) => ({ file: `S${subject}_${visit}` }), {
      varies: true,
    });
    await expectGrouped(random, table, "file");
    await expectGrouped(random, table, "file", { group: "file" });
  });

  test.each([
    ["a batch that means nothing", (row) => `B${row % 25}_${row}`],
    ["the class", (row) => `${row < 170 ? "benign" : "malignant"}_${row}`],
    ["the leading digits of a counter", (row) => `P${1000 + row}`],
  ])("but not %s", async (_, name) => {
    for (const random of seeds.map(draws)) {
      const { dataset, description } = await prepared(
        csvOf(withColumn(random, "file", times(200, name), "first")),
      );
      expect([roles(description).file, dataset.groups.length]).toEqual(["ignored", 0]);
    }
  });
});
