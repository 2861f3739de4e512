import * as Plot from "@observablehq/plot";
import { svg } from "lit";
import { type GridCell, type MethodReport, metrics } from "../../wasm/src";
import { fixed, percent } from "../../wasm/src/presentation";
import type { Drawing, Figure } from "./figure";
import { compact } from "./numbers";
import { ACCENT, BORDER, MUTED, TEXT } from "./palette";
import { axisX, axisY, heat, MARGIN_BOTTOM, plot } from "./plot";
import type { SpecOf } from "./spec";
import { boxSwatch } from "./swatches";
import { FONT_SIZE, widest } from "./text";

const SKIPPED = "×";
const LARGEST_CELL_WIDTH = 72;
const TALLEST_GRID = 900;

interface Layout {
  /** Each value of the first axis is a column, and each setting of the others a row. */
  columns: string[];
  rows: string[];
  columnLabel: string;
  rowLabel: string;
  cells: (GridCell & { column: number; row: number })[];
}

function valueText(value: number | string): string {
  return typeof value === "number" || value === "inf" ? compact(value) : value;
}

function layOut({ grid, axes: [first, ...others] }: MethodReport): Layout {
  const valuesOf = ({ parameters }: GridCell): (number | string)[] =>
    others.map(({ name }) => parameters[name]);
  const settings = new Map(grid.map((cell) => [valuesOf(cell).join(), valuesOf(cell)]));
  // One parameter with several values makes an axis; otherwise each row spells out its setting.
  const plain = others.length === 1 && settings.size > 1;
  const rowName = (values: (number | string)[]): string =>
    values
      .map(
        (value, axis) =>
          (plain || typeof value === "string" ? "" : `${others[axis].symbol} `) + valueText(value),
      )
      .join(", ");
  const columns = [...new Set(grid.map(({ parameters }) => parameters[first.name]))];
  const rowKeys = [...settings.keys()];
  return {
    columns: columns.map(valueText),
    rows: [...settings.values()].map(rowName),
    columnLabel: first.symbol,
    rowLabel: plain ? others[0].symbol : "",
    cells: grid.map((cell) => ({
      ...cell,
      column: columns.indexOf(cell.parameters[first.name]),
      row: rowKeys.indexOf(valuesOf(cell).join()),
    })),
  };
}

/** Every `step`th index, where `step` keeps labels that need `needed` px apart. */
function sparseTicks(labels: string[], needed: number, available: number): number[] {
  return [...labels.keys()].filter((index) => index % Math.ceil(needed / available) === 0);
}

function draw(layout: Layout, shareOf: (score: number) => number, width: number): Drawing {
  const { columns, rows, cells } = layout;
  const marginLeft = widest(rows) + (layout.rowLabel ? 30 : rows[0] ? 10 : 2);
  const cellWidth = Math.min((width - marginLeft - 2) / columns.length, LARGEST_CELL_WIDTH);
  const cellHeight = Math.min(rows.length > 10 ? 24 : 36, TALLEST_GRID / rows.length);
  const scored = cells.flatMap((cell) =>
    cell.score === null ? [] : [{ ...cell, ...heat(shareOf(cell.score)) }],
  );
  const skipped = cells.filter(({ score }) => score === null);
  const place = { x: "column", y: "row" };
  const box = { ...place, inset: 1, rx: 3 };
  const digits = cellWidth > widest(["100.0"]) + 6 ? 1 : 0;
  const roomForText = cellWidth > widest(["100"]) && cellHeight > FONT_SIZE;
  const band = { type: "band", padding: 0, round: false } as const;
  return plot({
    width: marginLeft + cellWidth * columns.length + 2,
    height: 2 + cellHeight * rows.length + MARGIN_BOTTOM,
    marginLeft,
    marginTop: 2,
    marginRight: 2,
    x: { ...band, domain: [...columns.keys()] },
    y: { ...band, domain: [...rows.keys()].reverse() },
    opacity: { type: "identity" },
    marks: [
      axisX({
        ticks: sparseTicks(columns, widest(columns) * 0.85, cellWidth),
        tickFormat: (column: number) => columns[column],
        label: layout.columnLabel,
      }),
      axisY({
        ticks: sparseTicks(rows, FONT_SIZE, cellHeight),
        tickFormat: (row: number) => rows[row],
        label: layout.rowLabel,
        labelOffset: marginLeft - 2,
      }),
      Plot.cell(skipped, { ...box, inset: 1.5, fill: "none", stroke: BORDER }),
      Plot.cell(scored, { ...box, fill: ACCENT, fillOpacity: "opacity" }),
      Plot.text(skipped, { ...place, text: () => SKIPPED, fill: MUTED }),
      roomForText
        ? Plot.text(scored, {
            ...place,
            text: scored.map(({ score }) => fixed(100 * Number(score), digits)),
            fill: "ink",
          })
        : null,
      Plot.cell(
        cells.filter(({ chosen }) => chosen > 0),
        { ...box, fill: "none", stroke: TEXT, strokeWidth: 2 },
      ),
    ],
  });
}

/** The inner search's mean score for each cell. */
export function gridFigure({ dataset, method, metric }: SpecOf<"grid">): Figure | undefined {
  const { grid, axes } = dataset.methods[method];
  const scores = grid.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  if (scores.length === 0 || axes.length === 0) return undefined;
  const [lowest, highest] = [scores[0], scores[scores.length - 1]];
  // Squared, because the differences that matter are among the best cells.
  const shareOf = (score: number): number =>
    highest > lowest ? ((score - lowest) / (highest - lowest)) ** 2 : Math.max(0, score);
  const layout = layOut(dataset.methods[method]);
  const { short } = metrics[metric];
  const skippedKey = {
    label: "Skipped",
    swatch: svg`<text text-anchor="middle" dy="0.35em" fill=${MUTED}>${SKIPPED}</text>`,
  };

  return {
    title: `Search grid of ${method}`,
    hint: `Inner ${short} in %, averaged over the folds that tried the cell. It guides the search and is not a test score. A cell is skipped when it cannot win or cannot be fitted.`,
    subject: [dataset.name],
    legend: [
      ...[...new Set([lowest, highest])].map((score) => ({
        label: `${short} ${percent(score)}`,
        swatch: boxSwatch(ACCENT, heat(shareOf(score)).opacity),
      })),
      { label: "Chosen in a fold", swatch: boxSwatch("none", 1, TEXT) },
      ...(scores.length < grid.length ? [skippedKey] : []),
    ],
    table: () => [
      ["Cell", `Inner ${short}`, "Folds that chose it"],
      ...layout.cells.map(({ column, row, score, chosen }) => [
        [`${layout.columnLabel} ${layout.columns[column]}`, `${layout.rowLabel} ${layout.rows[row]}`.trim()]
          .filter(Boolean)
          .join(", "),
        score === null ? "skipped" : percent(score),
        `${chosen}`,
      ]),
    ],
    draw: (width) => draw(layout, shareOf, width),
  };
}
