import { expect, test } from "vitest";
import { clouds, input, readText } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import { alertText, button, compare, expectText, fileInTest, onDisk, pick, usePage } from "./support.ts";

const site = usePage();
const clean = input("clean.csv");
const lines = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join("\n");

test("a refused file leaves the page usable, and every role can be changed", async () => {
  const page = await site.open();
  await pick(page, input("bad-extra-cell.csv"));
  expect(await alertText(page)).toMatch(/line 32/);
  await pick(page, input("missing-values.csv"));
  await expectText(page.locator(".balance"), /no\s+71 \(81%\)\s+yes\s+17 \(19%\)/);
  await expectText(page.getByRole("columnheader", { name: /^dose/ }), /2 missing/);

  await page.getByLabel("Role of age").selectOption("Left out");
  await page.getByLabel("Role of history").selectOption("Group");
  await expect.poll(() => page.getByLabel("Keep rows together by").inputValue()).toBe("history");
  await page.getByLabel("Role of history").selectOption("Category");
  await expect.poll(() => page.getByLabel("Keep rows together by").inputValue()).toBe("");
  await page.getByLabel("Class column").selectOption("region");
  await expectText(page.locator(".balance"), /EU/);
  await page.getByLabel("Class to find").selectOption("EU");
  await compare(page);

  const [{ columns, target, positive }] = (await shownReport(page)).datasets;
  expect([target, positive]).toEqual(["region", "EU"]);
  expect(columns.map(({ role }) => role).join(" ")).toBe(
    "ignored ignored number number target category category",
  );
});

test("an ambiguous class column and an ambiguous decimal mark are asked for", async () => {
  const row = (at) =>
    [at % 3 ? "u" : "v", `${1 + (at % 7)},${100 + 13 * at}`, at % 4 ? "p" : "q", (at * at) % 97].join("\t");
  const page = await site.open();
  await pick(page, fileInTest("doubtful.csv", `alpha\tdose\tbeta\tage\n${lines(40, row)}`));
  expect(await alertText(page)).toMatch(/Which column holds the class/);
  expect(await button(page, /^Compare/).isDisabled()).toBe(true);
  await button(page, /^beta$/).click();
  await expectText(page.getByRole("alert"), /"dose"/);
  await page.getByLabel("Decimal mark").selectOption(",");
  await compare(page);
  expect((await shownReport(page)).datasets[0]).toMatchObject({ target: "beta", options: { decimal: "," } });
});

test("the header can be switched off, which forgets roles given to the old names", async () => {
  const page = await site.open();
  await pick(page, clean);
  await page.getByLabel("Role of age").selectOption("Left out");
  await page.getByText("How the file is read").click();
  await page.getByLabel("Lines to skip").fill("1");
  await page.keyboard.press("Enter");
  await page.getByLabel("Header", { exact: true }).selectOption("No");
  await page.getByLabel(/^Role of column.?2$/).waitFor();
  await expectText(page.locator(".title-bar"), /90 rows · 7 columns/);
  expect(await page.getByLabel(/^Role of column.?2$/).inputValue()).toBe("number");
});

test("classes too small to cross-validate are named, and can be merged or left out", async () => {
  const page = await site.open();
  await pick(page, await onDisk(clouds({ sizes: { a: 30, b: 30, c: 30, odd: 1, stray: 1 } })));
  expect(await alertText(page)).toMatch(/"odd".*"stray"/);
  const labels = () => page.locator(".balance dt").allInnerTexts();
  await button(page, "Merge them into one class").click();
  await button(page, 'Leave out "odd+stray"').click();
  await expect.poll(labels).toEqual(["a", "b", "c"]);

  await button(page, "Restore every class").click();
  await page.getByLabel("Or merge with").selectOption("c");
  await compare(page);
  const [{ classes }] = (await shownReport(page)).datasets;
  expect(classes.map(({ count }) => count)).toEqual([30, 30, 32]);
  await page.getByRole("rowheader", { name: "c+odd+stray" }).first().waitFor();
});

test("a table of 20,000 columns is shown a page at a time, and any column can be found", async () => {
  const cells = (cell) => Array.from({ length: 20_000 }, (_, column) => cell(column)).join();
  const row = (at) => `${cells((column) => ((at * at * 7 + at * column) % 101) + 0.5)},${at % 3 ? "a" : "b"}`;
  const page = await site.open();
  await pick(page, fileInTest("wide.csv", `${cells((column) => `gene${column}`)},class\n${lines(12, row)}`));
  await page.getByText("1 to 25 of 20,001").waitFor();
  expect(await page.locator("kernel-smote *").count()).toBeLessThan(3000);
  await page.getByLabel("Find a column").fill("gene19999");
  await page.getByLabel("Role of gene19999").selectOption("Left out");
  await expectText(page.getByRole("columnheader"), /on request/);
});

test("a table can be pasted on the page, or into the box", async () => {
  const cells = readText(input("same-semicolon-decimal-comma.csv")).replaceAll(";", "\t");
  const page = await site.open();
  await page.getByText("or paste a table").click();
  await page.getByLabel("Table to paste").fill(cells);
  await button(page, "Use this table").click();
  await expectText(page.locator(".title-bar"), /Pasted table.*90 rows/s);

  await button(page, "Start again").click();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), cells);
  await page.keyboard.press("ControlOrMeta+V");
  await expectText(page.locator(".balance"), /yes\s+18/);
});

test("settings reach the report, a refused one blocks the run, and the paper's preset replaces them", async () => {
  const page = await site.open();
  await pick(page, clean);
  await page.getByText("First rows").waitFor();
  await page.locator(".settings > summary").click();
  await button(page, "Use the paper's protocol").click();
  await expectText(
    page.locator(".settings > summary"),
    /^Settings\s+Methods: svc, bs, bks\W+Scaling: standard\W+Repeats: 1$/,
  );
  await page.getByRole("checkbox", { name: /^Borderline-SMOTE/ }).uncheck();
  await page.getByText("Kernels", { exact: true }).click();
  await page.getByRole("checkbox", { name: /^Linear linear/ }).check();
  await page.getByText("Parameter search").click();
  await page.getByLabel("Costs C").fill("1, much");
  await page.keyboard.press("Enter");
  expect(await alertText(page)).toMatch(/"much"/);
  expect(await button(page, /^Compare/).isDisabled()).toBe(true);

  await page.getByLabel("Costs C").fill("10, 1");
  // The last field is committed by the click on the button itself.
  await page.getByLabel("Widths γ").fill("0.5");
  await compare(page);
  expect((await shownReport(page)).settings).toMatchObject({
    methods: ["svc", "bks"],
    kernel: ["gaussian", "linear"],
    c: [1, 10],
    gamma: [0.5],
    folds: 5,
  });
});
