import { existsSync } from "node:fs";
import { join } from "node:path";
import { compare, describe, resample } from "kernel-smote";
import { expect, test } from "vitest";
import { codesOf, command, input, readText, refusalOf, scratchFolder, small } from "./support";

async function rowsOf({ csv }) {
  const [header, ...lines] = (await csv.text())
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return lines.map((cells) => Object.fromEntries(header.map((name, column) => [name, cells[column]])));
}

/** Semicolons and decimal commas. The rare rows, 0, 5, 10…, have mass = 3 × dose + 1 and their own colours. */
const mixed = ["id;dose;mass;colour;flag;seen;gappy;ill"]
  .concat(
    Array.from({ length: 60 }, (_, row) => {
      const rare = row % 5 === 0;
      const dose = ((row * 37) % 60) + 0.5;
      const numbers = [dose, rare ? 3 * dose + 1 : (row * 53) % 190].map((value) =>
        String(value).replace(".", ","),
      );
      const colour = rare ? ["red", "blue"][row % 2] : ["red", "blue", "green"][row % 3];
      const seen = `2024-03-${String(1 + ((row * 11) % 28)).padStart(2, "0")}`;
      return [
        `P${1000 + row}`,
        ...numbers,
        colour,
        (row >> 1) % 2,
        seen,
        row % 4 ? (row * 7) % 13 : "",
        rare ? "yes" : "no",
      ].join(";");
    }),
  )
  .join("\n");

test.each([
  ["bs", 60, 36],
  ["smote", 60, 36],
  ["sdc", 60, 18],
  ["undersample", 24, 0],
])("%s writes the real rows, and synthetic ones in their units", async (method, realRows, syntheticRows) => {
  const made = await resample(mixed, { method, target: "ill" });
  expect(made).toMatchObject({
    realRows,
    syntheticRows,
    notes: expect.arrayContaining([expect.objectContaining({ code: "resampled", rank: "caveat" })]),
  });
  const rows = await rowsOf(made);
  expect(rows[0]).toEqual({
    id: "P1000",
    dose: "0.5",
    mass: "2.5",
    colour: "red",
    flag: "0",
    seen: "2024-03-01",
    gappy: "",
    ill: "yes",
    synthetic: "0",
  });
  expect(rows.map(({ synthetic }) => synthetic).join("")).toBe(
    "0".repeat(realRows) + "1".repeat(syntheticRows),
  );
  for (const row of rows.slice(realRows)) {
    expect(row).toMatchObject({
      id: "",
      ill: "yes",
      colour: expect.stringMatching(/^(red|blue)$/),
      flag: expect.stringMatching(/^[01]$/),
      seen: expect.stringMatching(/^2024-03-\d\d$/),
    });
    expect(Number(row.mass)).toBeCloseTo(3 * Number(row.dose) + 1, 6);
    expect(Number(row.dose) % 1).not.toBe(0.5);
  }
});

test("bks writes images, whose dot products are the kernel's", async () => {
  const points = Array.from({ length: 30 }, (_, row) => [Math.sin(row), Math.cos(3 * row)]);
  const text = `x,y,class\n${points.map((point, row) => `${point.join()},${row % 3 ? "b" : "a"}\n`).join("")}`;
  const made = await resample(text, {
    method: "bks",
    c: [1],
    gamma: [0.5],
    dimensions: 30,
    scaling: "standard",
  });
  const rows = await rowsOf(made);
  expect(Object.keys(rows[0]).join()).toMatch(/^phi1,phi2,(phi\d+,)+class,synthetic$/);
  expect(rows.slice(30).map((row) => row.class + row.synthetic)).toEqual(Array(10).fill("a1"));
  const variance = (axis) => {
    const mean = points.reduce((sum, point) => sum + point[axis], 0) / 30;
    return points.reduce((sum, point) => sum + (point[axis] - mean) ** 2, 0) / 30;
  };
  const axes = Object.keys(rows[0]).filter((name) => name.startsWith("phi"));
  for (const other of [0, 1, 2, 19]) {
    const distance = [0, 1].reduce(
      (sum, axis) => sum + (points[0][axis] - points[other][axis]) ** 2 / variance(axis),
      0,
    );
    expect(axes.reduce((sum, axis) => sum + rows[0][axis] * rows[other][axis], 0)).toBeCloseTo(
      Math.exp(-0.5 * distance),
      2,
    );
  }
  expect(made.notes.find(({ code }) => code === "feature-space").message).toContain("γ = 0.5");
});

test("several classes are each raised to the largest", async () => {
  const { classes } = await resample(input("three-classes.csv"), { method: "smote" });
  expect(new Set(classes.map(({ count }) => count)).size).toBe(1);
});

test("a comparison leaves the synthetic rows out, and scores as on the first file", async () => {
  const out = join(scratchFolder(), "more.csv");
  const { code, stdout } = await command("resample", input("clean.csv"), "--out", out);
  expect(code).toBe(0);
  expect(stdout).toMatch(/90 real and \d+ synthetic rows.*Do not trust scores/s);
  const options = { ...small, methods: ["weighted"] };
  const [first] = (await compare(input("clean.csv"), options)).datasets;
  const [again] = (await compare(out, options)).datasets;
  expect(again.methods).toEqual(first.methods);
  expect(again.notes).toContainEqual(expect.objectContaining({ code: "synthetic-rows", rank: "caveat" }));
  expect(await (await resample(out)).csv.text()).toBe(readText(out));
});

test("a test file's synthetic rows are not tested", async () => {
  const made = await (await resample(input("clean.csv"))).csv.text();
  const options = { ...small, methods: ["logistic"] };
  const scores = async (test) =>
    (await compare(input("clean.csv"), { ...options, test })).datasets[0].methods;
  expect(await scores(made)).toEqual(await scores(input("clean.csv")));
});

test("a column called synthetic that no sampler could have written is a feature, as is one that is asked for", async () => {
  const own = mixed.replace("flag", "synthetic");
  const description = await describe(own, { target: "ill" });
  expect(description.rows).toBe(60);
  expect(codesOf(description)).not.toContain("synthetic-rows");
  const made = await (await resample(own, { target: "ill" })).csv.text();
  expect(made).toMatch(/^id,dose,mass,colour,input_synthetic,seen,gappy,ill,synthetic\n/);
  expect((await describe(made, { target: "ill" })).rows).toBe(60);
  expect((await describe(made, { target: "ill", categories: ["synthetic"] })).rows).toBe(96);
});

test("what cannot be written is refused, and leaves no file", async () => {
  const out = join(scratchFolder(), "more.csv");
  const { code, stderr } = await command("resample", input("clean.csv"), "--method", "svc", "--out", out);
  expect([code, existsSync(out)]).toEqual([2, false]);
  expect(stderr).toMatch(/"svc" neither adds nor drops rows. Choose "bs"/);
  expect(
    (await refusalOf(resample(mixed, { target: "ill", method: "ks", dimensions: "full" }))).message,
  ).toContain("no coordinates");
});
