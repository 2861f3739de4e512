import { catalogue, compare, importance, rank, train } from "kernel-smote";
import { beforeAll, expect, test } from "vitest";
import { clouds, input, readText, small } from "../../library/support/index.ts";
import { awkwardTable, expectAccessible, IMG, saved, useStage } from "./stage.ts";

const open = useStage();
const tiny = { c: [1], gamma: [0.5], folds: 3, innerFolds: 2 };
const datasetOf = async (file, options) => (await compare(file, options)).datasets[0];
const rankingSpec = async (text) => ({
  kind: "critical-difference",
  ranking: (await rank(text)).ranking.score,
  metric: "score",
});

async function openCharts(...specs) {
  const page = await open();
  // As text, since a key called __proto__ would not survive Playwright's own encoding.
  await page.evaluate(
    (text) => show("ks-chart", ...JSON.parse(text).map((spec) => ({ spec }))),
    JSON.stringify(specs),
  );
  await page
    .getByRole("img")
    .nth(specs.length - 1)
    .waitFor();
  return page;
}

const textsOf = (scope) => scope.locator("svg text").allTextContents();
const boxesOf = (locator) =>
  locator.evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));

let dataset;
let everyKind;
beforeAll(async () => {
  const { name, text } = awkwardTable();
  const file = new File([text], name);
  dataset = await datasetOf(file, {
    ...small,
    c: [0.001, 1, 10],
    gamma: [0.1, 1, 1000],
    methods: ["svc", "bks"],
  });
  const model = await train(file, small);
  everyKind = [
    { kind: "folds", dataset, metric: "gm" },
    { kind: "roc", dataset },
    { kind: "precision-recall", dataset },
    { kind: "confusion", dataset, method: "bks" },
    { kind: "grid", dataset, method: "bks", metric: "gm" },
    await rankingSpec(`set,__proto__,${IMG},=1+1\na,1,2,3\nb,1,3,2\nc,2,1,3\n`),
    { kind: "operating-point", points: model.operatingPoints, threshold: model.threshold },
    { kind: "reliability", bins: model.calibration.reliability },
    { kind: "importance", columns: await importance(file, small) },
  ];
});

test("every chart and its numbers pass axe, wide and light, and narrow and dark", async () => {
  const page = await openCharts(...everyKind);
  for (const button of await page.getByRole("button", { name: /^Numbers/ }).all())
    await button.press("Enter");
  expect(await page.getByRole("table").count()).toBe(everyKind.length);
  await expectAccessible(page);
  await expect.poll(() => page.getByRole("img").first().getAttribute("width")).toBe("320");
  expect(await page.locator("svg").evaluateAll((all) => all.map((svg) => svg.outerHTML).join())).not.toMatch(
    /NaN|undefined/,
  );
});

test("users' names stay text", async () => {
  const page = await openCharts(...everyKind);
  const texts = (await textsOf(page)).join("\n");
  for (const name of [IMG, "=1+1", "__proto__", "50% a_b"]) expect(texts).toContain(name);
  expect(await page.locator("img").count()).toBe(0);
});

test("every chart saves as a light SVG that needs nothing from the page", async () => {
  const illegalInXml = { kind: "importance", columns: [{ name: "a\u0001b", importance: 0.1 }] };
  const page = await openCharts(...everyKind, illegalInXml);
  await page.emulateMedia({ colorScheme: "dark" });
  for (const button of await page.getByRole("button", { name: /^Save SVG/ }).all()) {
    const { name, text } = await saved(button);
    expect(name).toMatch(/^[\w-]+\.svg$/);
    expect(text).not.toMatch(/var\(|currentColor|light-dark|<style|<img|NaN/i);
    const parsed = await page.evaluate((source) => {
      const svg = new DOMParser().parseFromString(source, "image/svg+xml");
      return {
        errors: svg.querySelectorAll("parsererror").length,
        sheet: svg.querySelector("rect").getAttribute("fill"),
      };
    }, text);
    expect(parsed).toEqual({ errors: 0, sheet: "rgb(255, 255, 255)" });
  }
});

test("a saved PNG is large, opaque, and holds the chart's colours", async () => {
  const page = await openCharts(everyKind[1]);
  const { bytes } = await saved(page.getByRole("button", { name: /^Save PNG/ }));
  const picture = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(
      new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const colours = new Set(
      new Uint32Array(context.getImageData(0, 0, bitmap.width, bitmap.height).data.buffer),
    );
    return { width: bitmap.width, colours: [...colours].map((abgr) => abgr.toString(16).padStart(8, "0")) };
  }, bytes.toString("base64"));
  expect(picture.width).toBeGreaterThan(1800);
  expect(picture.colours.filter((colour) => !colour.startsWith("ff"))).toEqual([]);
  expect(picture.colours).toEqual(expect.arrayContaining(["ffffffff", "ffb27200", "ff005ed5"]));
});

test("the diagram of scores-same-order.csv joins A–B and B–C, not A–C", async () => {
  const page = await openCharts(await rankingSpec(readText(input("scores-same-order.csv"))));
  const dots = await boxesOf(page.locator("circle"));
  const bars = await boxesOf(page.locator("line:has(title)"));
  const covered = (bar) =>
    dots.map(({ x, width }) => x + width / 2).map((x) => bar.left <= x && x <= bar.right);
  expect(bars.map(covered)).toEqual([
    [true, true, false],
    [false, true, true],
  ]);
  expect(await page.locator("line title").allTextContents()).toEqual([
    "Not told apart: A, B",
    "Not told apart: B, C",
  ]);
  expect(await textsOf(page)).toContain("CD 1.048");
});

test("the fold chart places each dot by its score", async () => {
  const page = await openCharts(everyKind[0]);
  const scores = Object.values(dataset.methods).flatMap(({ folds }) => folds.map(({ gm }) => gm));
  const xs = await page.locator("circle[cx]").evaluateAll((dots) => dots.map((dot) => dot.cx.baseVal.value));
  const shares = (values) =>
    values.map((value) => (value - Math.min(...values)) / (Math.max(...values) - Math.min(...values)));
  expect(shares(xs)).toEqual(shares(scores).map((share) => expect.closeTo(share, 4)));
});

test("the confusion matrix has true classes as its rows", async () => {
  const confusion = [
    [51, 9],
    [3, 17],
  ];
  const page = await openCharts({
    ...everyKind[3],
    dataset: { ...dataset, methods: { bks: { confusion } } },
  });
  const [falseAlarms, missed] = await Promise.all(
    ["9", "3"].map((count) => page.getByText(count, { exact: true }).boundingBox()),
  );
  expect(falseAlarms.x).toBeGreaterThan(missed.x);
  expect(falseAlarms.y).toBeLessThan(missed.y);
  expect(await textsOf(page)).toEqual(expect.arrayContaining(["85.0%", "15.0%"]));
});

test("a confusion matrix of 52 classes names them all, and fits a phone", async () => {
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"];
  const confusion = letters.map((_, row) =>
    letters.map((_, column) => (row === column ? 20 : (row + column) % 2)),
  );
  const many = { ...dataset, classes: letters.map((label) => ({ label })), methods: { bks: { confusion } } };
  const page = await openCharts({ ...everyKind[3], dataset: many });
  expect((await textsOf(page)).filter((text) => letters.includes(text))).toEqual([...letters, ...letters]);
  await page.setViewportSize({ width: 360, height: 800 });
  await expect.poll(() => page.getByRole("img").getAttribute("width")).toBe("320");
  const cells = await boxesOf(page.locator("rect:has(title)"));
  expect(Math.max(...cells.map(({ right }) => right))).toBeLessThanOrEqual(340);
});

test("the heat map marks skipped cells, and gives every cell of any grid its own place", async () => {
  const kernels = await datasetOf(clouds(), {
    ...tiny,
    c: [1, 10],
    methods: ["blend", "oneclass"],
    kernel: ["linear", "polynomial"],
  });
  const specs = [
    everyKind[4],
    ...Object.keys(kernels.methods).map((method) => ({ ...everyKind[4], dataset: kernels, method })),
  ];
  const page = await openCharts(...specs);
  expect(dataset.methods.bks.grid.some(({ score }) => score === null)).toBe(true);
  for (const [index, spec] of specs.entries()) {
    const chart = page.locator("ks-chart").nth(index);
    const { grid } = spec.dataset.methods[spec.method];
    const places = await chart
      .locator("rect")
      .evaluateAll((cells) =>
        cells.map(({ x, y, width, height }) =>
          [x.baseVal.value + width.baseVal.value / 2, y.baseVal.value + height.baseVal.value / 2]
            .map((at) => at.toFixed(1))
            .join(),
        ),
      );
    expect(new Set(places).size).toBe(grid.length);
    const skipped = grid.filter(({ score }) => score === null).length;
    // The legend has one more.
    expect((await textsOf(chart)).filter((text) => text === "×")).toHaveLength(skipped && skipped + 1);
  }
});

test("curves differ by dash, and all the methods together get a named panel each", async () => {
  const methods = catalogue.methods.map(({ name }) => name);
  const page = await openCharts(everyKind[1], {
    kind: "roc",
    dataset: await datasetOf(clouds(), { ...tiny, methods }),
  });
  const [few, all] = await page.locator("ks-chart").all();
  const dashes = await few
    .locator('g[stroke-width="2"] > path')
    .evaluateAll((lines) => lines.map((line) => getComputedStyle(line).strokeDasharray));
  expect(new Set(dashes).size).toBe(2);
  expect(await textsOf(all)).toEqual(expect.arrayContaining(methods));
});
