import { explore, readTable } from "kernel-smote";
import { expect, test } from "vitest";
import { facingLike } from "../../../web/explorer/scene.ts";
import { clinic, doughnut } from "../../../web/samples/index.ts";
import { awkwardTable, expectAccessible, IMG, saved, useStage } from "./stage.ts";

const open = useStage();

async function openExplorer(text, options = {}) {
  const page = await open();
  await page.evaluate(
    async ([text, options]) => show("ks-explorer", { table: await library.readTable(text), options }),
    [text, options],
  );
  await page.getByRole("img").or(page.getByRole("alert")).first().waitFor();
  return page;
}

const figure = (page, title) => page.getByRole("img", { name: title, exact: true });
const pathOf = (page, title, mark) => figure(page, title).locator(`[data-mark="${mark}"]`).getAttribute("d");
const pointsOf = async (page, title, mark) =>
  [...(await pathOf(page, title, mark)).matchAll(/M([\d.-]+),([\d.-]+)/g)].map(([, x, y]) => [
    Number(x),
    Number(y),
  ]);
const regionOf = (page, method) => figure(page, method).locator("[data-region]");

test("draws each kind of row that the core found, in both spaces", async () => {
  const text = await doughnut(200).text();
  const page = await openExplorer(text);
  const scene = await explore(
    await readTable(text),
    { methods: ["svc", "weighted", "bs", "bks"] },
    { gamma: 0.5, c: 1 },
  );
  for (const [title, space] of [
    ["Input space", scene.input],
    ["Empirical feature space", scene.feature],
  ]) {
    for (const [kind, mark] of ["Common", "Safe", "In danger", "Noise"].entries()) {
      expect(await pointsOf(page, title, mark)).toHaveLength(
        space.kinds.filter((each) => each === kind).length,
      );
    }
    expect(await pointsOf(page, title, "Synthetic")).toHaveLength(176 - 24);
  }
  for (const { method, support } of scene.boundaries) {
    expect(await pointsOf(page, method, "Support vector")).toHaveLength(support.length);
  }
  await page.getByLabel("Show synthetic rows").uncheck();
  expect(await page.locator('[data-mark="Synthetic"]').count()).toBe(0);
});

test.each([{}, { positive: "common" }])(
  "shades the rare rows' side of the boundary, with options %j",
  async (options) => {
    const corner = (centre, rows, label) =>
      Array.from(
        { length: rows },
        (_, i) => `${centre[0] + Math.sin(i)},${centre[1] + Math.cos(3 * i)},${label}`,
      );
    const text = [
      "x,y,class",
      ...corner([0, 0], 40, "common"),
      ...corner([5, 0], 40, "common"),
      ...corner([0, 5], 12, "rare"),
    ].join("\n");
    const page = await openExplorer(text, { methods: ["weighted"], ...options });
    for (const [mark, shaded] of [
      ["Rare", true],
      ["Common", false],
    ]) {
      const inside = await regionOf(page, "weighted").evaluate(
        (path, points) => points.map(([x, y]) => path.isPointInFill({ x, y })),
        await pointsOf(page, "weighted", mark),
      );
      expect(new Set(inside)).toEqual(new Set([shaded]));
    }
  },
);

test("each slider redraws what it affects, from the keyboard", async () => {
  const page = await openExplorer(await doughnut(200).text());
  const drawn = {
    γ: () => pathOf(page, "Empirical feature space", "Common"),
    k: () => pathOf(page, "Input space", "Synthetic"),
    C: () => regionOf(page, "bks").getAttribute("d"),
  };
  for (const [symbol, read] of Object.entries(drawn)) {
    const before = await read();
    await page.getByRole("slider", { name: new RegExp(`^${symbol} `) }).press("PageUp");
    await expect.poll(read).not.toBe(before);
  }
  await page.getByRole("button", { name: "oneclass", exact: true }).press("Enter");
  await regionOf(page, "oneclass").waitFor();
});

test("a fast drag asks only for its first and its last position, and ends on the last", async () => {
  const text = await doughnut(200).text();
  const [dragged, direct] = [await openExplorer(text), await openExplorer(text)];
  const drag = async (slider, positions) => {
    const asked = [];
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...message) {
      asked.push(
        ...JSON.stringify(message)
          .matchAll(/"neighbours":(\d+),"methods"/g)
          .map(([, k]) => Number(k)),
      );
      post.apply(this, message);
    };
    const redrawn = new Promise((resolve) => slider.getRootNode().host.addEventListener("redraw", resolve));
    for (const position of positions) {
      slider.value = position;
      slider.dispatchEvent(new Event("input"));
      await slider.getRootNode().host.updateComplete;
    }
    await redrawn;
    return asked;
  };
  expect(await dragged.locator("#neighbours").evaluate(drag, [6, 7, 8, 9, 10, 11, 12])).toEqual([6, 12]);
  await direct.locator("#neighbours").evaluate(drag, [12]);
  expect(await pathOf(dragged, "Input space", "Synthetic")).toBe(
    await pathOf(direct, "Input space", "Synthetic"),
  );
});

test("an answer about an earlier table is never shown", async () => {
  const page = await openExplorer(await doughnut(200).text());
  const rowsShown = await page.locator("ks-explorer").evaluate(
    async (explorer, text) => {
      const table = await library.readTable(text);
      const seen = new Set();
      explorer.shadowRoot.querySelector("#gamma").dispatchEvent(new Event("input"));
      await explorer.updateComplete;
      new MutationObserver(() =>
        seen.add(/show (\d+) rows/.exec(explorer.shadowRoot.textContent.replace(/\s+/g, " "))?.[1]),
      ).observe(explorer.shadowRoot, { subtree: true, childList: true, characterData: true });
      explorer.table = table;
      await new Promise((resolve) => explorer.addEventListener("redraw", resolve));
      return [...seen].filter(Boolean);
    },
    await clinic(150).text(),
  );
  expect(rowsShown).toEqual(["150"]);
  expect(await page.getByRole("slider").count()).toBe(2);
  expect(await figure(page, "Input space").textContent()).toContain("Principal component 1");
});

test("pointing at a row finds it in both spaces, under its row in the file", async () => {
  const text = (await doughnut(200).text()).replace(/(\n.*){3}/, (rows) => `${rows}\n3,3,rare`);
  const page = await openExplorer(text);
  const marks = await Promise.all(
    ["Safe", "In danger", "Noise"].map((mark) => pointsOf(page, "Input space", mark)),
  );
  const [x, y] = marks.flat().toSorted((a, b) => b[0] - a[0])[0];
  await figure(page, "Input space").locator("rect[pointer-events]").hover({ position: { x, y } });
  await expect.poll(() => page.getByText(/^Row 4: /).count()).toBe(2);
});

test("keeps users' names as text, saves its pictures and passes axe", async () => {
  const page = await openExplorer(awkwardTable().text);
  await page.getByRole("button", { name: "Numbers: Input space" }).press("Enter");
  expect(await page.getByRole("rowheader").count()).toBe(20);
  expect(await page.getByRole("listitem").allInnerTexts()).toEqual(
    expect.arrayContaining(["Common: =1+1", `Rare: ${IMG}`]),
  );
  expect(await page.locator("img").count()).toBe(0);
  const { text } = await saved(page.getByRole("button", { name: "Save SVG: Input space" }));
  for (const words of ["__proto__", "50% a_b &lt;img", "In danger"]) expect(text).toContain(words);
  expect(text).not.toContain("var(");
  await expectAccessible(page);
});

test("says what to do with several classes", async () => {
  const page = await openExplorer(awkwardTable(["a", "b", "c"]).text);
  expect(await page.getByRole("alert").textContent()).toMatch(/two classes.*positive/);
});

test("a mirrored axis is turned back, so that the feature space does not flip as γ moves", () => {
  const space = (points, synthetic = []) => ({
    points: Float64Array.from(points),
    synthetic: Float64Array.from(synthetic),
  });
  const earlier = space([1, 1, 2, 3, 3, 8]);
  expect(facingLike(space([1, -2, 2, -3, 4, -7], [3, -5]), earlier)).toEqual(
    space([1, 2, 2, 3, 4, 7], [3, 5]),
  );
});
