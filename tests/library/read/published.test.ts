import { execFile } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { codes, described, prepared } from "./support";

const folder = process.env.KERNEL_SMOTE_DATA;
const command = fileURLToPath(new URL("../../../lib/node/cli.js", import.meta.url));
const read = (...path) => readFileSync(join(folder, ...path));

/** The options each file needs, and then its rows, features and positive rows. */
const published = {
  "abalone9-18.dat": [[], 731, 8, 42],
  "bupa.dat": [[], 345, 6, 145],
  "ecoli.data.txt": [["--positive", "im"], 336, 7, 77],
  "ecoli1.dat": [[], 336, 7, 77],
  "glass.data.txt": [["--positive", "7"], 214, 9, 29],
  "hepatitis.data.txt": [["--target", "1"], 155, 19, 32],
  "pc1.arff": [[], 1109, 21, 77],
};

describe.skipIf(!folder)("public data (skipped unless KERNEL_SMOTE_DATA is set)", () => {
  test.each(Object.entries(published))(
    "%s runs as published",
    async (name, [flags, rows, features, positives]) => {
      const file = join(folder, "as-published", name);
      const quick = ["--methods", "weighted", "--c", "1", "--gamma", "1", "--workers", "1", "--json"];
      const { stdout } = await promisify(execFile)(process.execPath, [
        command,
        "compare",
        file,
        ...flags,
        ...quick,
      ]);
      const [result] = JSON.parse(stdout).datasets;
      expect(result.rows).toBe(rows);
      expect(result.columns.filter(({ role }) => role === "number" || role === "category")).toHaveLength(
        features,
      );
      expect(result.classes.find(({ label }) => label === result.positive).count).toBe(positives);
      expect(result.methods.weighted.auc.mean).toBeGreaterThan(0.6);
    },
  );

  test("hepatitis has its class first and a two-valued column last, so it is asked about", async () => {
    const { problem } = await described(read("as-published", "hepatitis.data.txt"));
    expect(problem.details.candidates.slice(0, 2)).toEqual(["column 1", "column 20"]);
  });

  test("a KEEL file and its CSV give one data set", async () => {
    const keel = await prepared(read("as-published", "abalone9-18.dat"));
    expect(keel.dataset).toEqual((await prepared(read("more", "abalone9-18.csv"))).dataset);
  });

  /** Release 0.1.0 left out just these, apart from constant columns, and grouped no rows by a column. */
  const identifiers = ["ecoli.data.txt: column 1", "glass.data.txt: column 1"];

  test.each(["paper", "more", "large", "multiclass", "field", "field-large", "keel-folds", "as-published"])(
    "%s keeps every measurement, with no groups but copies",
    async (part) => {
      for (const name of readdirSync(join(folder, part))) {
        const { columns, group, notes } = await described(read(part, name));
        const lost = columns
          .filter(({ role, reason }) => role === "ignored" && reason !== "constant")
          .map((column) => `${name}: ${column.name}`);
        expect({ name, group, lost }).toEqual({
          name,
          lost: identifiers.filter((each) => each.startsWith(name)),
        });
        if (name.endsWith(".csv")) expect(columns.find(({ role }) => role === "target").name).toBe("class");
        // These were saved without duplicates, so their folds must stay as they were.
        if (part.startsWith("field")) expect(codes({ notes })).not.toContain("duplicate-rows");
      }
    },
  );
});
