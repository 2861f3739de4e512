import { expect, test } from "vitest";
import { compare, verdict } from "../../../lib/node/index.js";
import { message, roles } from "../read/support";
import { command, small, smallFlags } from "../support";
import { fault } from "./support";

const quick = { ...small, methods: ["weighted"], workers: 1 };
const run = (name, options = {}) => compare(fault(name), { ...quick, ...options });
const auc = ({ datasets }) => datasets[0].methods.weighted.auc.mean;

test.each([
  ["copied-rare-rows.csv", {}, {}],
  [
    "hospital-number.csv",
    { "Hospital number": "group", Age: "number", Height: "number" },
    { numbers: [1], gamma: [1, 10] },
  ],
  ["subject-in-name.csv", { name: "group" }, {}],
])("%s is noise, and scores well only with its rows apart", async (name, expected, apart) => {
  const report = await run(`leaks/${name}`);
  expect(roles(report.datasets[0])).toMatchObject(expected);
  expect(auc(report)).toBeLessThan(0.63);
  expect(auc(await run(`leaks/${name}`, { group: "none", ...apart }))).toBeGreaterThan(0.7);
});

test.each([
  ["numbered-id.csv", "EmployeeNumber"],
  ["r-row-names.csv", "X"],
])("%s loses its row number", async (name, column) => {
  const report = await run(`leaks/${name}`);
  expect(roles(report.datasets[0])[column]).toBe("ignored");
  expect(auc(report)).toBeLessThan(0.7);
  expect(auc(await run(`leaks/${name}`, { numbers: [column] }))).toBeGreaterThan(0.85);
});

test.each([
  ["near-twin.csv", '"refund" alone', ["refund"]],
  ["leak-in-parts.csv", '"mode_a", "mode_b" and "mode_c" together', ["mode_a", "mode_b", "mode_c"]],
])("the verdict on %s opens with the leak", async (name, words, ignore) => {
  expect(verdict(await run(`leaks/${name}`))[0]).toContain(words);
  expect(verdict(await run(`leaks/${name}`, { ignore })).join()).not.toContain("told from");
});

test("the command names the columns that it used, and the leak", async () => {
  const { stdout } = await command(
    "compare",
    fault("leaks/near-twin.csv"),
    "--methods",
    "weighted",
    ...smallFlags,
  );
  expect(stdout).toContain('4 columns used: "x1", "x2", "x3" and "refund"');
  expect(stdout).toContain('\n\nThe class can nearly be told from "refund" alone');
});

test("one wild value is named by its line", async () => {
  const { datasets } = await run("numbers/one-wild-value.csv");
  expect(message(datasets[0], "wild-values")).toContain('99999 on line 9 in "x1"');
});
