import { existsSync } from "node:fs";
import { join } from "node:path";
import { methodsParagraph, parseReport, resultTables, tableChoices, tableFormats } from "kernel-smote";
import { expect, test } from "vitest";
import { command, input, keptFile, readText, scratchFolder, smallFlags } from "../support/index.ts";

const saved = keptFile("1/reports/study.json");

test("compare writes the tables and the paragraph that the library gives", async () => {
  const folder = scratchFolder();
  const path = (extension) => join(folder, `result.${extension}`);
  const exports = ["csv", "md", "tex", "txt"].flatMap((extension) => ["--export", path(extension)]);
  await command(
    "compare",
    input("clean.csv"),
    "--methods",
    "svc,bks",
    ...smallFlags,
    "--out",
    path("json"),
    ...exports,
  );
  const report = parseReport(readText(path("json")));
  for (const { extension, write } of tableFormats)
    expect(readText(path(extension))).toBe(write(resultTables(report)));
  expect(readText(path("txt"))).toBe(methodsParagraph(report));
});

test("export writes the chosen tables of a saved report, by the chosen metric", async () => {
  const out = join(scratchFolder(), "auc.md");
  await command("export", saved, "--out", out, "--tables", "overview", "--metric", "auc");
  const { tables } = tableChoices(parseReport(readText(saved)), "auc").find(({ id }) => id === "overview");
  expect(readText(out)).toBe(tableFormats[1].write(tables));
  expect(readText(out)).toContain("AUC by data set");
});

test.each([
  [["compare", input("clean.csv"), "--export"], "a.docx", /End it in \.tex/],
  [["export", saved, "--tables", "all", "--out"], "a.tex", /Give one of tables, overview/],
])("a bad request writes nothing: %j", async (args, name, message) => {
  const out = join(scratchFolder(), name);
  expect(await command(...args, out)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(out)).toBe(false);
});
