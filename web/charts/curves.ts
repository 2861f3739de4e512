import * as Plot from "@observablehq/plot";
import { metrics } from "../../wasm/src";
import { percent } from "../../wasm/src/presentation";
import type { Drawing, Figure } from "./figure";
import { percentTick } from "./numbers";
import { ACCENT, BORDER, MUTED, seriesColour } from "./palette";
import { axisX, axisY, MARGIN_BOTTOM, plot } from "./plot";
import type { CurveSource, SpecOf } from "./spec";
import { lineSwatch } from "./swatches";
import { shorten } from "./text";
import { MARGIN_LEFT, REFERENCE, referenceKey, unitSquare, type SquareAxes } from "./unit-square";

type Point = [number, number];

interface Series {
  name: string;
  area: string;
  points: Point[];
}

const KINDS = {
  roc: {
    title: "ROC curve",
    hint: "Each curve tries every threshold. Nearer the top left is better.",
    curve: "roc",
    area: "auc",
    x: "False alarms (1 − specificity)",
    y: "Found (sensitivity)",
  },
  "precision-recall": {
    title: "Precision and recall",
    hint: "How many alarms are true, as more of the positive rows are found. Nearer the top right is better.",
    curve: "precisionRecall",
    area: "ap",
    x: "Found (recall)",
    y: "True alarms (precision)",
  },
  gain: {
    title: "Gain",
    hint: "How many of the positive rows are found by reviewing the top rows first. Steeper is better.",
    curve: "gain",
    area: "captured",
    x: "Rows reviewed",
    y: "Found (sensitivity)",
  },
} as const;

const SOURCES = {
  probability: "Drawn from the probability column of the saved predictions.",
  ranks: "Drawn from each score's rank within its fold.",
};

/** Lines differ by dash as well as by colour. More methods than dashes get a small panel each. */
const DASHES = ["none", "7 3", "2 2", "9 3 2 3", "14 4", "4 4", "12 3 2 3 2 3"];
const SMALLEST_PANEL = 80;
const PANEL_GAP = 12;
const PANEL_TITLE = 44;

function guessingLine(kind: keyof typeof KINDS, { methods }: CurveSource): Point[] {
  // Calling every row positive has the precision of guessing.
  const share = Object.values(methods)[0].precisionRecall?.y.at(-1) ?? 0;
  return [0, 1].map((x) => [x, kind === "precision-recall" ? share : x]);
}

function overlaid(series: Series[], guessing: Point[], labels: SquareAxes, width: number): Drawing {
  const lines = series.map(({ points }, index) =>
    Plot.line(points, {
      stroke: seriesColour(index),
      strokeWidth: 2,
      strokeDasharray: DASHES[index],
      strokeLinecap: "butt",
    }),
  );
  return unitSquare(width, labels, [Plot.line(guessing, REFERENCE), ...lines]);
}

function panels(series: Series[], guessing: Point[], labels: SquareAxes, width: number): Drawing {
  const room = width - MARGIN_LEFT - 2;
  const columns = Math.max(1, Math.floor((room + PANEL_GAP) / (SMALLEST_PANEL + PANEL_GAP)));
  const rows = Math.ceil(series.length / columns);
  const side = (room + PANEL_GAP) / columns - PANEL_GAP;
  const panelOf = (index: number): { fx: number; fy: number } => ({
    fx: index % columns,
    fy: Math.floor(index / columns),
  });
  const placed = series.map((each, index) => ({ ...each, ...panelOf(index) }));
  const points = placed.flatMap(({ points, name, fx, fy }) =>
    points.map(([x, y]) => ({ x, y, name, fx, fy })),
  );
  const facet = { fx: "fx", fy: "fy" };
  const heading = { ...facet, frameAnchor: "top-left", lineAnchor: "bottom" } as const;

  return plot({
    width,
    height: rows * (side + PANEL_TITLE) + MARGIN_BOTTOM,
    marginTop: PANEL_TITLE,
    marginLeft: MARGIN_LEFT,
    marginRight: 2,
    x: { domain: [0, 1] },
    y: { domain: [0, 1] },
    fx: { axis: null, paddingInner: PANEL_GAP / (side + PANEL_GAP) },
    fy: { axis: null, paddingInner: PANEL_TITLE / (side + PANEL_TITLE) },
    marks: [
      Plot.frame({ stroke: BORDER }),
      axisX({ ticks: [0], tickFormat: percentTick, textAnchor: "start", label: labels.x }),
      axisX({ ticks: [1], tickFormat: percentTick, textAnchor: "end", label: null }),
      axisY({ ticks: [0, 1], tickFormat: percentTick, label: labels.y, labelOffset: MARGIN_LEFT - 2 }),
      Plot.line(guessing, REFERENCE),
      Plot.line(points, { x: "x", y: "y", z: "name", stroke: MUTED, strokeOpacity: 0.18, strokeWidth: 1 }),
      Plot.line(points, { x: "x", y: "y", ...facet, stroke: ACCENT, strokeWidth: 2 }),
      Plot.text(placed, {
        ...heading,
        dy: series[0].area ? -21 : -7,
        text: ({ name }: Series) => shorten(name, side),
        fontWeight: 600,
      }),
      Plot.text(placed, { ...heading, dy: -7, text: "area", fill: MUTED }),
    ],
  });
}

/** ROC, precision-recall or gain curves of every method. A report has them for two classes only. */
export function curvesFigure({ kind, dataset }: SpecOf<keyof typeof KINDS>): Figure | undefined {
  const { title, hint, curve, area, ...labels } = KINDS[kind];
  const series = Object.entries(dataset.methods).flatMap(([name, result]): Series[] => {
    if (!result[curve]) return [];
    const { x, y } = result[curve];
    const points = x.map((each, index): Point => [each, y[index]]);
    const score = result[area];
    return [{ name, points, area: score ? `${metrics[area].short} ${percent(score.mean)}` : "" }];
  });
  if (series.length === 0) return undefined;

  const guessing = guessingLine(kind, dataset);
  const fitOnePlot = series.length <= DASHES.length;
  const legend = fitOnePlot
    ? series.map(({ name, area }, index) => ({
        label: area ? `${name}, ${area}` : name,
        swatch: lineSwatch(seriesColour(index), DASHES[index]),
      }))
    : [
        { label: "This method", swatch: lineSwatch(ACCENT) },
        { label: "The others", swatch: lineSwatch(BORDER) },
      ];
  return {
    title,
    hint: `${hint} ${SOURCES[dataset.curvesFrom]}${series[0].area && dataset.folds > 1 ? ` ${metrics[area].short} is the mean over the folds.` : ""}`,
    subject: [dataset.name],
    legend: [...legend, referenceKey("Guessing")],
    table: () => [
      ["Method", labels.x, labels.y],
      ...series.flatMap(({ name, points }) => points.map(([x, y]) => [name, percent(x), percent(y)])),
    ],
    draw: (width) => (fitOnePlot ? overlaid : panels)(series, guessing, labels, width),
  };
}
