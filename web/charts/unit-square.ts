import * as Plot from "@observablehq/plot";
import type { Drawing } from "./figure";
import { percentTick } from "./numbers";
import { MUTED } from "./palette";
import { axisX, axisY, gridX, gridY, MARGIN_BOTTOM, plot } from "./plot";

export const MARGIN_LEFT = 60;
const MARGIN_RIGHT = 20;
const LARGEST_SIDE = 400;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

/** The look of a line that marks what guessing, or perfection, would give. */
export const REFERENCE = { stroke: MUTED, strokeWidth: 1, strokeDasharray: "2 3" };

export function percentAxes(x: string, y: string, ticks = TICKS): Plot.Markish[] {
  return [
    axisX({ ticks, tickFormat: percentTick, label: x }),
    axisY({ ticks, tickFormat: percentTick, label: y, labelOffset: MARGIN_LEFT - 2 }),
  ];
}

/** A square plot of one share against another. */
export function unitSquare(width: number, labels: { x: string; y: string }, marks: Plot.Markish[]): Drawing {
  const side = Math.min(width - MARGIN_LEFT - MARGIN_RIGHT, LARGEST_SIDE);
  return plot({
    width: MARGIN_LEFT + side + MARGIN_RIGHT,
    height: 8 + side + MARGIN_BOTTOM,
    marginLeft: MARGIN_LEFT,
    marginRight: MARGIN_RIGHT,
    x: { domain: [0, 1] },
    y: { domain: [0, 1] },
    r: { range: [2, 8] },
    marks: [gridX(TICKS), gridY(TICKS), ...percentAxes(labels.x, labels.y), ...marks],
  });
}
