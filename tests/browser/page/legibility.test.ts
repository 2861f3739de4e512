import { catalogue } from "kernel-smote";
import { expect, test } from "vitest";
import { clouds, input, keptFile, readText } from "../../library/support/index.ts";
import { shownReport } from "../support/embedded.ts";
import {
  alertText,
  button,
  compare,
  expectText,
  fileInTest,
  onDisk,
  openTab,
  pick,
  save,
  smallQuery,
  usePage,
} from "./support.ts";

const site = usePage();
const oneMethod = `${smallQuery}&methods=svc`;
const phone = { width: 375, height: 667 };
const lines = (count, line) => Array.from({ length: count }, (_, row) => line(row)).join("\n");

test("any class can be merged, left out or found with others, and the paragraph says so", async () => {
  const page = await site.open(oneMethod);
  await pick(page, await onDisk(clouds({ sizes: { a: 30, b: 20, c: 12, d: 9, e: 6 } })));
  const labels = () => page.locator(".balance dt").allInnerTexts();
  const use = (label, fate) => page.getByLabel(`Use of class ${label}`).selectOption(fate);
  await page.getByText("Merge or leave out classes").click();
  await use("e", "Left out");
  await use("c", "Merged");
  await use("d", "Merged");
  await expect.poll(labels).toEqual(["a", "b", "c+d"]);
  await page.getByLabel("Class to find").selectOption("c");
  await use("b", "Class to find");
  await expect.poll(labels).toEqual(["a", "b+c+d"]);
  await page.getByLabel("Role of z").selectOption("Left out");
  await compare(page);
  expect((await shownReport(page)).datasets[0].classes.map(({ count }) => count)).toEqual([30, 41]);
  await openTab(page, "Export");
  await expectText(
    page.locator(".text.paragraph"),
    /77 rows.*6 rows of the class “e”.*“b”, “c” and “d” were merged.*“z” \(on request\)/,
  );
});

test("long labels are whole in the confusion matrix, and its saved figure stands alone", async () => {
  const stages = ["I", "II"].map((stage) => `Adenocarcinoma stage ${stage}, resected`);
  const page = await site.open(`${oneMethod}&repeats=2`);
  await pick(page, await onDisk(clouds({ sizes: { [`"${stages[0]}"`]: 30, [`"${stages[1]}"`]: 12 } })));
  await compare(page);
  const { text } = await save(page, /^Save SVG: Confusion/);
  const matrix = page.getByRole("img", { name: /^Confusion/ });
  const onPage = await matrix.innerHTML();
  await page.setViewportSize(phone);
  await expect.poll(() => matrix.innerHTML()).not.toBe(onPage);
  const onPhone = await matrix.innerHTML();
  const words = (svg) => svg.replace(/<title>.*?<\/title>/g, "").replace(/(<[^>]*>|\s)+/g, " ");
  for (const label of stages) for (const svg of [text, onPage, onPhone]) expect(words(svg)).toContain(label);
  expect(words(text)).toMatch(/Confusion matrix of svc · clouds-1.*summed over 2 repeats/);
});

test("the results set the baselines apart, say why, and fold the routine notes away", async () => {
  const page = await site.open("methods=svc,logistic,adaptive&folds=3&repeats=1");
  await pick(page, input("clean.csv"));
  await compare(page);
  await expectText(
    page.getByRole("group", { name: "Scores on clean" }),
    /svc.*adaptive.*Baselines\s+logistic/is,
  );
  await expectText(page.getByRole("group", { name: /^Column weights of adaptive/ }), /marker/);
  await expectText(page.getByRole("group", { name: /^Odds ratios of logistic/ }), /marker, per/);
  await page.getByText(/^Left out 1 column/).waitFor();
  expect(await page.getByText(/could not win were skipped/).isVisible()).toBe(false);
  await page.getByText(/routine note/).click();
  await page.getByText(/could not win were skipped/).waitFor();
});

/** The right edge of the first text in each element. */
const textEnds = (locator) =>
  locator.evaluateAll((cells) =>
    cells.map((cell) =>
      Math.round(
        cell.firstElementChild.getBoundingClientRect().right -
          parseFloat(getComputedStyle(cell.firstElementChild).paddingRight),
      ),
    ),
  );

test("the advice is on a phone's first screen and marks its method, and headings end in line with their numbers", async () => {
  const page = await site.open(`${smallQuery}&methods=threshold,logistic`);
  await pick(page, input("clean.csv"));
  await compare(page);
  await page.getByText("As a risk model").click();
  for (const name of ["Scores on clean", "95% intervals on clean"]) {
    const table = page.getByRole("group", { name });
    await table.waitFor();
    expect(new Set(await textEnds(table.locator("tr > :nth-child(2)"))).size, name).toBe(1);
  }

  await page.setViewportSize(phone);
  const advice = page.locator(".headline + .advice");
  const bottom = await advice.evaluate((box) => box.getBoundingClientRect().bottom + scrollY);
  expect(bottom).toBeLessThan(phone.height);
  const [, kept] = /keep (\w+)\./.exec(await advice.innerText());
  await openTab(page, "Model");
  await expectText(button(page, /advised/), `Train ${kept}`);
});

test("a method that has an option's name keeps its own, and one click picks every method", async () => {
  const page = await site.open(`${smallQuery}&methods=threshold`);
  await pick(page, input("clean.csv"));
  await compare(page);
  await expectText(page.locator(".headline"), /^Moved threshold \(threshold\)/);
  await button(page, "Change data or settings").click();
  await page.getByText(/^Settings/).click();
  await button(page, "Use every method").click();
  await button(page, `Compare ${catalogue.methods.length} methods`).waitFor();
});

test("a table of many methods shows them all, or says that it scrolls", async () => {
  const row = (name, cell) => [name, ...Array.from({ length: 20 }, (_, method) => cell(method))].join();
  const scores = lines(4, (set) => row(`set${set}`, (method) => 70.5 + ((method * 7 + set * 3) % 23)));
  const page = await site.open();
  await pick(page, fileInTest("scores.csv", `${row("data", (method) => `method${method}`)}\n${scores}`));
  const table = page.getByRole("group", { name: "Scores in scores" });
  await expect.poll(() => table.getByRole("columnheader", { name: /^method/ }).count()).toBe(20);
  expect(await table.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  const sign = page.getByText("Scroll for more columns").first();
  expect(await sign.isVisible()).toBe(false);
  await page.setViewportSize(phone);
  await sign.waitFor();
});

test("a message names the page's controls, not the command's flags", async () => {
  const page = await site.open();
  await pick(page, await onDisk(clouds({ sizes: { a: 30, b: 30, "drop-classes": 1 } })));
  expect(await alertText(page)).toMatch(/"drop-classes".*Merge or leave out classes.*Class to find/);
  expect(await alertText(page)).not.toMatch(/merge-classes|\(positive\)/);

  const row = (at) => `0${1 + (at % 9)}/0${1 + (at % 7)}/2024,${(at * at) % 17},${at % 3 ? "no" : "yes"}`;
  await button(page, "Start again").click();
  await pick(page, fileInTest("dates.csv", `seen,dose,class\n${lines(30, row)}`));
  await page.getByLabel("Role of seen").selectOption("Number");
  await expectText(page.getByRole("alert"), /Day first.*Month first/);
});

test("a model shown alone lists every column, under no empty heading", async () => {
  const text = readText(keptFile("1/models/bks.json"));
  const page = await site.host(`<kernel-smote src="model.json" views="model"></kernel-smote>`, {
    "/model.json": text,
  });
  const names = JSON.parse(text).columns.map(({ name }) => `"${name}"`);
  await expectText(page.getByRole("group", { name: "Columns that the model needs" }), names.join(", "));
  expect(await page.getByRole("heading", { name: "Score new rows" }).count()).toBe(0);
});

test("the explorer names each panel's method, and points from the keyboard", async () => {
  const page = await site.open(oneMethod);
  await pick(page, input("clean.csv"));
  await compare(page);
  await openTab(page, "Explorer");
  const spaces = page.getByRole("group", { name: /^The two spaces/ });
  for (const method of ["bs", "bks"]) await spaces.getByText(`As ${method} samples it`).waitFor();
  await spaces.press("ArrowRight");
  await expect.poll(() => spaces.locator("svg text", { hasText: /^Row \d+/ }).count()).toBe(2);
  await page.getByText(/Row \d+ is .* in the input space/).waitFor();
});
