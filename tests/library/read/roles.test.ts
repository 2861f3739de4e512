import { describe, expect, test } from "vitest";
import { clean, codes, csv, described, measure, prepared, rare, roles } from "./support";

const cycle =
  (...values) =>
  (row) =>
    values[row % values.length];
const x = measure;

describe("the class column", () => {
  test.each([
    [
      "by its name, in the middle",
      { a: cycle(0, 1), Outcome: cycle(1, 1, 0), x, b: cycle("y", "n") },
      "Outcome",
    ],
    ["by a word of its name", { class_label: cycle(1, 2, 3), x, site: cycle("a", "b", "c") }, "class_label"],
    ["as the only yes/no column", { flagged: rare, x, ward: cycle("a", "b", "c") }, "flagged"],
    ["as the only text, last", { x, a: cycle(0, 1), kind: cycle("u", "v", "w") }, "kind"],
    ["past the sex", { x, income: cycle("low", "low", "high"), sex: cycle("m", "f") }, "income"],
    ["as a last column called y", { x, default: cycle("no", "yes"), y: rare }, "y"],
    ["past an earlier event", { x, prior_stroke: cycle(0, 1), stroke: rare }, "stroke"],
    [
      "in the middle, past a commoner flag",
      { x, attrition: rare, overtime: cycle("no", "yes"), z: x },
      "attrition",
    ],
    ["past R's NA", { x, a: cycle(1, 2, 3), sick: cycle("bad", "good", "good", "NA"), z: x }, "sick"],
  ])("is found %s", async (_, columns, target) => {
    expect((await described(csv(columns))).target).toBe(target);
  });

  test.each([
    [{ diabetic: rare, x, treated: cycle("yes", "no", "no") }, ["diabetic", "treated"]],
    [{ survived: cycle(0, 1), x, class: cycle(1, 2, 3) }, ["survived", "class"]],
    [{ Fault: cycle("holder", "other"), x, FraudFound_P: rare }, ["Fault", "FraudFound_P"]],
    [{ z: x, FraudFound_P: rare, x, Fault: cycle("holder", "other") }, ["Fault", "FraudFound_P"]],
    [{ z: x, status: cycle("open", "shut"), x, bankrupt: rare }, ["bankrupt", "status"]],
    [{ class: cycle("business", "economy"), x, churned: rare }, ["class", "churned"]],
    [{ label: cycle(0, 1), x, target: rare }, ["label", "target"]],
  ])("is asked for among several", async (columns, candidates) => {
    const description = await described(csv(columns));
    expect(description.target).toBeUndefined();
    expect(description.problem).toMatchObject({ code: "ambiguous-target", details: { candidates } });
    await expect(prepared(csv(columns))).rejects.toThrow(`"${candidates[0]}" or "${candidates[1]}"`);
    expect((await described(csv(columns), { target: 3 })).target).toBe(Object.keys(columns)[2]);
  });

  test.each([
    [{ x, smokes: rare, class: () => "a" }, {}, "one-class"],
    [{ x, smokes: rare, target: (row) => row / 7 }, {}, "not-a-class"],
    [{ x, z: (row) => row / 7 }, {}, "no-target"],
    [{ id: (row) => row, class: rare }, {}, "no-features"],
    [{ x, class: rare }, { target: "kind" }, "unknown-column"],
    [{ x, class: rare }, { positive: "maybe" }, "unknown-class"],
    [{ x, class: rare }, { target: "class", ignore: [2] }, "conflicting-roles"],
  ])("a problem leaves the columns on show (%#)", async (columns, options, code) => {
    const description = await described(csv(columns), options);
    expect(description.problem.code).toBe(code);
    expect(description.columns.map(({ name }) => name)).toEqual(Object.keys(columns));
  });

  test("has a limit, which a positive class lifts", async () => {
    const text = csv({ x, class: (row) => `k${row % 201}x` }, 1000);
    expect((await described(text)).problem.message).toContain("over 200 classes");
    expect((await described(text, { positive: "k7x" })).classes).toHaveLength(2);
  });
});

describe("classes", () => {
  const text = csv({ x, class: cycle("b", "a", "c", "a", "d") });
  test.each([
    [{}, { a: 16, b: 8, c: 8, d: 8 }, [1, 0, 2, 0, 3]],
    [{ positive: " C" }, { "not c": 32, c: 8 }, [0, 0, 1, 0, 0]],
    [{ positive: "b,d" }, { "not b+d": 24, "b+d": 16 }, [1, 0, 0, 0, 1]],
    [{ mergeClasses: ["c", "d"] }, { a: 16, b: 8, "c+d": 16 }, [1, 0, 2, 0, 2]],
    [{ dropClasses: ["c", "d"] }, { a: 16, b: 8 }, [1, 0, 0, 1, 0]],
    [{ dropClasses: ["c", "d"], positive: "a" }, { b: 8, a: 16 }, [0, 1, 1, 0, 1]],
  ])("with %j", async (options, counts, labels) => {
    const { description, dataset } = await prepared(text, options);
    expect(description.classes.map(({ label, count }) => [label, count])).toEqual(Object.entries(counts));
    expect([...dataset.labels.slice(0, 5)]).toEqual(labels);
    expect(description.labels).toHaveLength(4);
  });

  test.each([
    [
      ["1", "1.0", "01", "2"],
      ["1", "2"],
    ],
    [
      ["not ill", "Not  ill ", "ill", "NA"],
      ["not ill", "ill"],
    ],
    [
      ["EU", "NA", "AS"],
      ["AS", "EU", "NA"],
    ],
    [
      ["AA", "Aa", "aa"],
      ["AA", "Aa", "aa"],
    ],
    [
      ["m", "M", "m", "f"],
      ["m", "f"],
    ],
    [
      ["pos", "neg"],
      ["neg", "pos"],
    ],
    [
      ["10", "9", "2"],
      ["2", "9", "10"],
    ],
  ])("%j are %j", async (cells, labels) => {
    const { classes } = await described(csv({ x, class: cycle(...cells) }));
    expect(classes.map(({ label }) => label)).toEqual(labels);
  });
});

describe("other columns", () => {
  const scattered = (row) => (row * 37) % 101;
  test.each([
    ["a", (row) => row + 1, "ignored"],
    ["a", (row) => (row * 7) % 100, "ignored"],
    ["Unnamed: 0", (row) => scattered(row) * 3, "ignored"],
    ["RecordID", (row) => scattered(row) * 911, "ignored"],
    ["a", (row) => `GENE_${scattered(row)}_X`, "ignored"],
    ["a", (row) => `seen again after ${row % 70} days`, "ignored"],
    ["a", () => "", "ignored"],
    ["bp", (row) => `${100 + (scattered(row) % 95)}/80`, "ignored"],
    ["dose", (row) => `${scattered(row)}${row % 3 ? " IU" : ""}`, "number"],
    ["Subject", (row) => row % 8, "group"],
    ["patient_nbr", (row) => scattered(row % 80), "group"],
    ["a", (row) => `S${row >> 2}`, "group"],
    ["site_id", (row) => row % 3, "category"],
    ["subject", cycle("maths", "art", "law", "music", "latin"), "category"],
    ["a", (row) => `c${scattered(row) % 25}`, "category"],
    ["income", (row) => scattered(row) * 9111, "number"],
    ["sorted", (row) => row * row, "number"],
    ["SpeakerNumber", (row) => Math.floor(row / 7), "number"],
    ["PT", (row) => 10 + (row % 12), "number"],
    ["lipid", (row) => scattered(row * row), "number"],
    ["a", (row) => `2024-01-${10 + (row % 20)}`, "number"],
  ])("%s gets its role (%#)", async (name, cell, role) => {
    expect(roles(await described(csv({ x, [name]: cell, class: rare }, 100)))[name]).toBe(role);
  });

  test("a patient is the group before a hospital", async () => {
    const text = csv({ hospital_id: (row) => row % 12, patient: (row) => row % 30, x, class: rare }, 60);
    expect(roles(await described(text))).toMatchObject({ hospital_id: "ignored", patient: "group" });
    expect(roles(await described(text, { group: 1 }))).toMatchObject({
      hospital_id: "group",
      patient: "ignored",
    });
  });

  test("rows with no group stand alone", async () => {
    const { dataset } = await prepared(csv({ g: cycle("p1", "", "NA", "P1"), x, class: rare }), {
      group: "g",
    });
    expect([...dataset.groups.slice(0, 6)]).toEqual([0, 1, 2, 0, 0, 3]);
  });

  test("an identifier in merged cells covers the rows below it", async () => {
    const { dataset } = await prepared(csv({ patient: (row) => (row % 3 ? "" : `P${row}`), x, class: rare }));
    expect([...dataset.groups.slice(0, 7)]).toEqual([0, 0, 0, 1, 1, 1, 2]);
  });

  test("roles can be forced", async () => {
    const description = await described(clean, { categories: ["AGE", "Patient Id"], ignore: [3] });
    expect(roles(description)).toMatchObject({ patient_id: "category", age: "category", dose: "ignored" });
    const { dataset } = await prepared(csv({ a: cycle(1, 2, "many"), class: rare }), { numbers: ["a"] });
    expect([...dataset.features.values.slice(0, 3)]).toEqual([1, 2, NaN]);
  });

  test("a fold column gives the folds, and must be complete", async () => {
    const options = { foldColumn: "f" };
    const { dataset, description } = await prepared(csv({ f: cycle(10, 2, 5), x, class: rare }), options);
    expect([...dataset.folds.slice(0, 4)]).toEqual([2, 0, 1, 2]);
    expect(description.foldNames).toEqual(["2", "5", "10"]);
    await expect(prepared(csv({ f: cycle(1, 2, ""), x, class: rare }), options)).rejects.toThrow("line 4");
    const split = csv({ f: cycle(1, 2), patient: (row) => row >> 1, x, class: rare });
    await expect(prepared(split, options)).rejects.toThrow(/same .patient. in different folds.*line 3/);
    expect((await prepared(split, { ...options, group: "none" })).dataset.groups).toHaveLength(0);
  });

  test("yes and no are 1 and 0 in any spelling, and a tick box keeps its blanks", async () => {
    const { dataset } = await prepared(
      csv({ a: cycle("Yes", "n", "NA", "NO"), b: cycle("x", ""), class: rare }),
    );
    expect([...dataset.features.values.slice(0, 4)]).toEqual([1, 0, NaN, 0]);
    expect([...dataset.features.values.slice(40, 42)]).toEqual([1, 0]);
  });

  test("every level reaches the core, with a note when it will cap them", async () => {
    const town = (row) => (row < 30 ? `rare town ${row}` : `town ${row % 50}`);
    const { dataset, description } = await prepared(csv({ town, class: rare }, 400));
    expect([...dataset.features.levels]).toEqual([80]);
    expect(codes(description)).toContain("rare-levels");
  });

  test("columns that give the class away are named", async () => {
    const ifRare = (yes, no) => (row) => (rare(row) === "yes" ? yes(row) : no(row));
    const text = csv({
      x,
      cost: ifRare((row) => 50 + x(row), x),
      ward: ifRare(() => "b", cycle("a", "c", "d")),
      died_on: ifRare(x, () => ""),
      class: rare,
    });
    const { columns } = (await described(text)).notes.find(({ code }) => code === "perfect-predictor");
    expect(columns.sort()).toEqual(["cost", "died_on", "ward"]);
    expect(codes(await described(clean))).toEqual(["columns-left-out"]);
  });

  test("a patient's number that is left out still keeps the rows together", async () => {
    const text = csv({ patient: (row) => row % 20, x, class: rare });
    expect((await described(text, { ignore: ["patient"] })).group).toBe("patient");
  });
});
