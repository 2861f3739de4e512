import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseModel, predict, predictCsv, readTable, train } from "kernel-smote";
import { describe, expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { codesOf, command, input, keptFile, readText, refusalOf, scratchFolder } from "./support";

const path = (name) => fromRoot("tests/faults/scoring", `${name}.csv`);
const text = (name) => readText(path(name));
const oneCell = { method: "weighted", c: [1], gamma: [0.1], innerFolds: 2 };

const models = new Map();
function modelOf(name) {
  if (!models.has(name)) models.set(name, train(path(`${name}-train`), oneCell));
  return models.get(name);
}
const scored = async (name, file, options = {}) => predict(await modelOf(name), file, options);
const scoresOf = async (name, file) => [...(await scored(name, file)).scores];

async function csvOf(model, file, options = {}) {
  let written = "";
  await predictCsv(model, file, { ...options, write: (chunk) => (written += chunk) });
  return written.trimEnd().split("\n");
}

describe("rows of the training file keep their scores", () => {
  test.each(["thou-new", "pct-new", "units-new-two-rows"])("%s", async (file) => {
    const [name] = file.split("-");
    const training = text(`${name}-train`).split(/\r?\n/).slice(1);
    const all = await scoresOf(name, path(`${name}-train`));
    const rows = text(file).trimEnd().split(/\r?\n/).slice(1);
    const expected = rows.map((row) => all[training.findIndex((line) => line.startsWith(row))]);
    expect(await scored(name, path(file))).toMatchObject({ scores: Float64Array.from(expected), oddRows: 0 });
    expect(await scoresOf(name, await readTable(path(file)))).toEqual(expected);
  });

  test("in every piece of a long file, whatever that piece holds", async () => {
    const [header, ...rows] = text("thou-new").trimEnd().split(/\r?\n/);
    const padded = (row) => `${row};${"p".repeat(400)}`;
    const long = [`${header};pad`, ...Array(3000).fill(rows).flat().map(padded), padded("568;20;well")];
    const scores = await scoresOf("thou", long.join("\n"));
    expect(new Set(scores.slice(0, -1))).toEqual(new Set(await scoresOf("thou", path("thou-new"))));
  });

  test("and come out with the value that was scored", async () => {
    expect((await csvOf(await modelOf("thou"), path("thou-new")))[1]).toMatch(/^3300,39,sick,/);
  });
});

test("two-digit years fall among the training dates", async () => {
  expect(await scoresOf("births", path("births-new-short-years"))).toEqual(
    await scoresOf("births", path("births-new")),
  );
  const onShortYears = await train(path("births-new-short-years"), oneCell);
  const onFullYears = await train(path("births-new"), oneCell);
  expect((await predict(onShortYears, path("births-new"))).scores).toEqual(
    (await predict(onFullYears, path("births-new"))).scores,
  );
});

test("a last row that starts with Average is scored", async () => {
  expect((await scored("average", path("average-new"))).rows).toBe(3);
});

test.each([
  ["units-new-lb", "other-unit", /"weight" was in "kg".*140\.7 lb.*Write it in "kg"/],
  ["units-new-bare-percent", "other-unit", /"share" was in "%".*"38"/],
  ["units-new-blank", "empty-column", /"weight" is empty/],
  ["births-new-other-levels", "unknown-levels", /"sex" held "Female" and "Male".*"F"/],
  ["births-new-column-twice", "doubled-column", /"weight" is in the file twice/],
])("%s is refused before any row is written, unless forced", async (file, code, message) => {
  const model = await modelOf(file.split("-")[0]);
  const write = () => expect.unreachable();
  expect(await refusalOf(predictCsv(model, path(file), { write }))).toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
  const forced = await predict(model, path(file), { force: true });
  expect(forced.rows).toBe(text(file).trimEnd().split("\n").length - 1);
  expect(codesOf(forced)).toContain(code);
});

test.each([
  ["grams", text("units-new-lb").replace(/([\d.]+) lb/g, (_, pounds) => String(Math.round(454 * pounds)))],
  ["tonnes", text("units-new-lb").replace(/([\d.]+) lb/g, (_, pounds) => (pounds / 2205).toFixed(4))],
])("bare %s for kg are far outside the training range", async (_, file) => {
  expect((await refusalOf(scored("units", file))).message).toMatch(/"weight" ran from .* far outside/);
});

test("a fault at the end of a long file leaves the command's output empty", async () => {
  const [model, file] = ["model.json", "new.csv"].map((name) => join(scratchFolder(), name));
  writeFileSync(model, JSON.stringify(await modelOf("units")));
  const rows = (unit, count) => `38%,63.8 ${unit},05/08/2024,${"p".repeat(400)}\n`.repeat(count);
  writeFileSync(file, `share,weight,seen,pad\n${rows("kg", 5000)}${rows("lb", 1000)}`);
  expect(await command("predict", model, file)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("--force"),
  });
  expect((await command("predict", model, file, "--force")).stdout.split("\n")).toHaveLength(6002);
});

describe("a single odd row is scored and marked, and moves no other", () => {
  const [header, ...rows] = text("births-new").trimEnd().split(/\r?\n/);
  test.each([
    [",Female,", ",Other,", "sex: not known to the model"],
    [",25850,", ",99999999,", "income: far outside the training range"],
    [",25850,", ",,", "income: empty"],
    [",25850,", ",pending,", "income: unreadable"],
    ["1982-04-12", "2982-04-12", "dob: far outside the training range"],
  ])("%s as %s", async (usual, odd, warning) => {
    const row = rows[0].replace(usual, odd);
    const alone = await scored("births", `${header}\n${row}\n`);
    const among = await scored("births", [header, row, ...rows.slice(1)].join("\n"));
    expect(alone.warnings).toEqual([warning]);
    expect(among.warnings).toEqual([warning, ...rows.slice(1).map(() => "")]);
    expect([...among.scores]).toEqual([
      alone.scores[0],
      ...(await scoresOf("births", path("births-new"))).slice(1),
    ]);
  });

  test("in a column of the output that clean files do not get", async () => {
    const model = await modelOf("births");
    const lines = await csvOf(model, [header, rows[0].replace(" kg", " lb"), ...rows.slice(1)].join("\n"));
    expect(lines.slice(0, 3).map((line) => line.split(",").at(-1))).toEqual([
      "warning",
      "weight: in another unit",
      "",
    ]);
    expect((await csvOf(model, path("births-new")))[0]).toMatch(/,probability$/);
  });

  test("one date in the other order does not turn the rest", async () => {
    const usual = await scoresOf("units", path("units-train"));
    const { scores, warnings } = await scored(
      "units",
      `${text("units-train").trimEnd()}\n38%,63.8 kg,08/25/2024,0\n`,
    );
    expect([...scores].slice(0, -1)).toEqual(usual);
    expect(warnings.at(-1)).toBe("seen: in another date order");
    const unclear = `${text("units-new-two-rows").trimEnd()}\n38%,63.8 kg,08/25/2024\n`;
    expect((await refusalOf(scored("units", unclear))).code).toBe("ambiguous-date");
  });
});

test("a model of format 1 reads a long file by the evidence of all of it", async () => {
  const model = parseModel(readText(keptFile("1/models/bks.json")));
  const [header, ...rows] = readText(input("same-semicolon-decimal-comma.csv")).trimEnd().split(/\r?\n/);
  const short = await predict(model, input("clean.csv"));
  const long = [
    `${header};pad`,
    ...Array(30)
      .fill(rows)
      .flat()
      .map((row) => `${row};${"p".repeat(500)}`),
  ];
  const { scores, ...summary } = await predict(model, long.join("\n"));
  expect(scores.slice(-90)).toEqual(short.scores);
  expect(codesOf(summary)).toEqual(["format-1-model"]);
});
