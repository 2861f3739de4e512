import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreTable } from "../../../wasm/src/dataset";
import { parseTable } from "../../../wasm/src/read";
import { clean, codes, input, message, prepared, roles, valuesOf } from "./support";

const reference = await prepared(clean);

test("clean.csv", () => {
  const { description, schema, dataset } = reference;
  expect(description).toMatchObject({ rows: 90, target: "relapse", positive: "yes" });
  expect(description.classes).toEqual([
    { label: "no", count: 72 },
    { label: "yes", count: 18 },
  ]);
  expect(roles(description).patient_id).toBe("ignored");
  expect(schema).toMatchObject([
    { name: "age", type: "number" },
    { name: "dose", type: "number" },
    { name: "history", type: "category", levels: ["colitis, mild", "Crohn's", "none", "Sjögren"] },
    { name: "marker", type: "number" },
    { name: "region", type: "category", levels: ["AS", "EU", "NA"] },
  ]);
  expect([...dataset.features.values.filter((_, at) => at % 90 === 1)]).toEqual([62, 1.071, 1, 2.205, 1]);
  expect(dataset.labels.indexOf(1)).toBe(9);
});

const twins = readdirSync(new URL("../../inputs", import.meta.url)).filter((name) =>
  name.startsWith("same-"),
);
test.each(twins)("%s gives the data set of clean.csv", async (name) => {
  const { dataset, schema } = await prepared(input(name));
  expect(dataset).toEqual(reference.dataset);
  // A reading also says how its file spelt the numbers.
  const withRange = ({ reading, ...column }) => ({ ...column, range: reading.range });
  expect(schema.map(withRange)).toEqual(reference.schema.map(withRange));
});

const [header, ...rows] = clean.trim().split("\n");
const cellsOf = (line) => line.match(/"[^"]*"|[^,]+/g);
const rewrite = (write) => [header, ...rows].map((line, row) => write(cellsOf(line), row)).join("\n");

test.each(
  Object.entries({
    "old Mac line ends": clean.replaceAll("\n", "\r"),
    "Windows-1252": Buffer.from(clean, "latin1"),
    "big-endian UTF-16": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
    "separate accents": clean.normalize("NFD"),
    "one curly apostrophe": clean.replace("'", "’"),
    "a level in another case, with a period": clean.replace(",AS,", ", as. ,"),
    "full-width digits": clean.replace("1.368", "１.３６８"),
    "a code fence": "```csv\n" + clean + "```\n",
    "comments above and inside": `# Exported: 2024-01-02\n# Site: A, B\n${clean.replace("P050", "# second batch\nP050")}`,
    "export details": `Exported,2024,,,,,\nRows,90,,,,,\n\n${clean}`,
    "a separator hint": `sep=;\n${rewrite((cells) => cells.join(";"))}`,
    "group names above the header": `Who,Measured,Measured,Measured,Notes,Notes,Result\n${clean}`,
    "a row of units": [header, ",years,mg,ng/ml,,,", ...rows].join("\n"),
    "a repeated header": [header, ...rows.slice(0, 40), header, ...rows.slice(40)].join("\n"),
    "totals and a footnote": `${clean}Total,4645,135.033,281.580,,,18\nMean,51.6,1.5,3.1,,,0.2\n\nSource: the registry\n`,
    "a separator at each line's end": rewrite((cells) => `${cells},`),
    "spaces around separators": rewrite((cells) => cells.join(" , ")),
    "aligned columns": rewrite((cells) => cells.map((cell) => cell.padStart(18)).join("")),
    "R's row names": rewrite((cells, row) => (row ? [`"${row}"`, ...cells] : cells).join(" ")),
    "a Markdown table": rewrite(
      (cells, row) => `| ${cells.join(" | ")} |${row ? "" : "\n" + "|---".repeat(7) + "|"}`,
    ),
    "columns in reverse": rewrite((cells) => cells.reverse().join()),
    "units and currencies": rewrite((cells, row) =>
      (row ? cells.with(1, `${cells[1]} years`).with(2, `€${cells[2]}`) : cells).join(),
    ),
    "TRUE and FALSE": clean.replace(/yes$/gm, "TRUE").replace(/no$/gm, "FALSE"),
    "Y among yes": clean.replace(/yes$/m, "Y"),
  }),
)("clean.csv with %s", async (_, source) => {
  expect((await prepared(source)).dataset).toEqual(reference.dataset);
});

test("missing-values.csv", async () => {
  const { description, dataset, sourceRows } = await prepared(input("missing-values.csv"));
  expect(description.rows).toBe(88);
  expect(sourceRows).toHaveLength(88);
  expect(description.classes[1]).toEqual({ label: "yes", count: 17 });
  expect(roles(description)).toMatchObject({ age: "number", dose: "number", marker: "number" });
  const gaps = dataset.features.values.filter(Number.isNaN).length;
  expect(gaps).toBeGreaterThanOrEqual(3);
  expect(message(description, "missing-cells")).toContain(`${gaps} missing cells`);
  expect(message(description, "unlabelled-rows")).toContain("2 unlabelled rows");
});

test("no-header.csv", async () => {
  const { description, dataset } = await prepared(input("no-header.csv"));
  expect(description.rows).toBe(90);
  expect([...dataset.features.levels]).toEqual([0, 0, 0]);
  expect(dataset.features.values[90]).toBe(1.368);
});

test.each([
  ["bad-extra-cell.csv", "ragged-row", "line 32"],
  ["bad-unclosed-quote.csv", "unclosed-quote", "line 21"],
])("%s", async (name, code, line) => {
  await expect(parseTable(input(name))).rejects.toMatchObject({
    code,
    message: expect.stringContaining(line),
  });
});

test("repeated-patients.csv", async () => {
  const { description, dataset } = await prepared(input("repeated-patients.csv"));
  expect(description.group).toBe("patient");
  expect(codes(description)).toContain("grouped");
  const patients = input("repeated-patients.csv").toString().match(/^P\d+/gm);
  expect([...dataset.groups]).toEqual(patients.map((patient) => [...new Set(patients)].indexOf(patient)));
  const ungrouped = await prepared(input("repeated-patients.csv"), { group: "none" });
  expect(ungrouped.dataset.groups).toHaveLength(0);
  expect(roles(ungrouped.description).patient).toBe("ignored");
});

test("huge-and-constant.csv keeps the digits of the large column", async () => {
  expect(valuesOf(await parseTable(input("huge-and-constant.csv")), 1)[0]).toBe(1700000031.2);
  const { description } = await prepared(input("huge-and-constant.csv"));
  expect(roles(description)).toMatchObject({ huge: "number", constant: "ignored" });
});

test("tables of scores", async () => {
  const scores = async (source) => scoreTable(await parseTable(source));
  const paper = await scores(input("scores-paper-gm.csv"));
  expect(paper.methods).toEqual(["svc", "bs", "bks"]);
  expect(paper.datasets).toHaveLength(10);
  expect([...paper.scores.slice(0, 4)]).toEqual([68.28, 68.27, 70.06, 66.46]);
  expect(await scores(`${input("scores-paper-gm.csv")}Mean,70.1,80.2,81.3\n`)).toEqual(paper);
  const copied = await scores("set,A,B\nx,81.3 ± 2.1,80.1 (1.0)\ny,70.5 ± 3.0,71.2*\n");
  expect([...copied.scores]).toEqual([81.3, 80.1, 70.5, 71.2]);
  await expect(scores("set,A,B\nx,0.5,0.6\ny,,0.7\n")).rejects.toThrow('"A" has no score on line 3');
  await expect(scores("A,B,C\n0.4,0.5,0.6\n0.5,0.6,0.7\n")).rejects.toThrow("its name first");
});
