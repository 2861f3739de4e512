import * as Plot from "@observablehq/plot";
import { percent } from "../../wasm/src/presentation";
import type { Drawing, Figure } from "./figure";
import { percentTick } from "./numbers";
import { ACCENT, BORDER, TEXT } from "./palette";
import { axisX, axisY, heat, plot } from "./plot";
import type { SpecOf } from "./spec";
import { boxSwatch } from "./swatches";
import { FONT_SIZE, shorten, widest, wrap } from "./text";

interface Cell extends ReturnType<typeof heat> {
  truth: number;
  predicted: number;
  count: number;
  share: number;
}

const FEW_CLASSES = 4;
const LABEL_SHARE = 0.36;
const LINE_HEIGHT = 1.15;
const AXIS_LABEL = 22;
const LARGEST_CELL = { width: 130, height: 76 };
const SMALLEST_FONT = 8;

/** With many classes the mistakes are spread thin, and the square root keeps them visible. */
function shade(share: number, classes: number): ReturnType<typeof heat> {
  return heat(classes > FEW_CLASSES ? Math.sqrt(share) : share);
}

function cellsOf(confusion: number[][]): Cell[] {
  return confusion.flatMap((counts, truth) => {
    const total = counts.reduce((sum, count) => sum + count, 0);
    return counts.map((count, predicted) => {
      const share = count / (total || 1);
      return { truth, predicted, count, share, ...shade(share, counts.length) };
    });
  });
}

function cellTexts(cells: Cell[], width: number, height: number): Plot.Markish[] {
  const place = { x: "predicted", y: "truth", fill: "ink" };
  const filled = cells.filter(({ count }) => count > 0);
  if (height >= 56) {
    return [
      Plot.text(cells, {
        ...place,
        text: ({ count }: Cell) => `${count}`,
        fontSize: 18,
        fontWeight: 650,
        dy: -8,
      }),
      Plot.text(cells, { ...place, text: ({ share }: Cell) => percent(share), dy: 13 }),
    ];
  }
  const fitting = (FONT_SIZE * (width - 2)) / widest(filled.map(({ count }) => `${count}`));
  const fontSize = Math.min(FONT_SIZE, fitting, height - 2);
  return fontSize < SMALLEST_FONT
    ? []
    : [Plot.text(filled, { ...place, text: ({ count }: Cell) => `${count}`, fontSize })];
}

const marginFor = (text: number): number => AXIS_LABEL + 8 + text;

function cellSize({ length }: string[], room: number): { width: number; height: number } {
  const width = Math.min((room - 2) / length, LARGEST_CELL.width);
  return { width, height: Math.min(width, length > FEW_CLASSES ? 44 : LARGEST_CELL.height) };
}

/** Each label's lines: whole where they fit, and otherwise cut, but never so that two read the same. */
function labelLines(labels: string[], width: number): string[][] {
  const room = width * LABEL_SHARE;
  const wrapped = labels.map((label) => wrap(label, Math.min(room, LARGEST_CELL.width - 8)));
  const { height } = cellSize(labels, width - marginFor(room));
  const mostLines = Math.max(1, height / (FONT_SIZE * LINE_HEIGHT));
  if (wrapped.every(({ length }) => length <= mostLines) && widest(wrapped.flat()) <= room) return wrapped;
  const cut = labels.map((label) => shorten(label, room));
  const distinct = new Set(cut).size === cut.length;
  return labels.map((label, index) => [distinct ? cut[index] : shorten(`${index + 1}. ${label}`, room)]);
}

function draw(labels: string[], cells: Cell[], width: number): Drawing {
  const lines = labelLines(labels, width);
  const texts = lines.map((label) => label.join("\n"));
  const textRoom = widest(lines.flat());
  const textHeight = FONT_SIZE * LINE_HEIGHT * Math.max(...lines.map(({ length }) => length));
  const marginLeft = marginFor(textRoom);
  const { width: cellWidth, height: cellHeight } = cellSize(labels, width - marginLeft);
  const fontSize = Math.max(SMALLEST_FONT, Math.min(FONT_SIZE, cellHeight - 1));
  const upright = (textRoom * fontSize) / FONT_SIZE <= Math.max(cellWidth, 14);
  const marginTop = marginFor(upright ? textHeight : textRoom);
  const domain = [...labels.keys()];
  const labelled = domain.filter((index) => index % Math.ceil(SMALLEST_FONT / cellHeight) === 0);
  const axis = {
    ticks: labelled,
    tickFormat: (index: number) => texts[index],
    fill: TEXT,
    fontSize,
    lineHeight: LINE_HEIGHT,
  };
  const small = cellHeight < 16;
  const scale = { type: "band", domain, padding: 0, round: false } as const;
  return plot({
    width: marginLeft + cellWidth * labels.length,
    height: marginTop + cellHeight * labels.length + 6,
    marginLeft,
    marginTop,
    marginRight: 0,
    marginBottom: 6,
    x: scale,
    y: scale,
    opacity: { type: "identity" },
    marks: [
      axisX({
        ...axis,
        anchor: "top",
        tickRotate: upright ? 0 : -90,
        label: "Predicted class",
        labelOffset: marginTop - 2,
      }),
      axisY({ ...axis, label: "True class", labelOffset: marginLeft - 2 }),
      small ? Plot.frame({ stroke: BORDER }) : null,
      Plot.cell(small ? cells.filter(({ count }) => count > 0) : cells, {
        x: "predicted",
        y: "truth",
        fill: ACCENT,
        fillOpacity: "opacity",
        inset: small ? 0.25 : 1,
        rx: small ? 0 : 3,
        title: ({ truth, predicted, count }: Cell) =>
          `${labels[truth]} predicted as ${labels[predicted]}: ${count}`,
      }),
      ...cellTexts(cells, cellWidth, cellHeight),
    ],
  });
}

export function confusionFigure({ dataset, method }: SpecOf<"confusion">): Figure {
  const labels = dataset.classes.map(({ label }) => label);
  const { confusion } = dataset.methods[method];
  const cells = cellsOf(confusion);
  const repeated = dataset.repeats > 1 ? ` Counts are summed over ${dataset.repeats} repeats.` : "";
  return {
    title: `Confusion matrix of ${method}`,
    hint: `Right answers lie on the diagonal. Shading is the share of the true class's rows.${repeated}`,
    subject: [dataset.name],
    legend: [0.05, 0.5, 1].map((share) => ({
      label: percentTick(share),
      swatch: boxSwatch(ACCENT, shade(share, labels.length).opacity),
    })),
    table: () => [
      ["True class", ...labels.map((label) => `Predicted ${label}`)],
      ...confusion.map((counts, truth) => [labels[truth], ...counts.map(String)]),
    ],
    draw: (width) => draw(labels, cells, width),
  };
}
