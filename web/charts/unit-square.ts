import type * as Plot from "@observablehq/plot";
import type { Drawing, LegendItem } from "./figure";
import { percentTick } from "./numbers";
import { MUTED } from "./palette";
import { axisX, axisY, gridX, gridY, MARGIN_BOTTOM, plot } from "./plot";
import { lineSwatch } from "./swatches";

export const MARGIN_LEFT = 60;
const MARGIN_RIGHT = 20;
const LARGEST_SIDE = 400;

/** The look of a line that marks what guessing, or perfection, would give. */
export const REFERENCE = { stroke: MUTED, strokeWidth: 0.75 };

export function referenceKey(label: string): LegendItem {
  return { label, swatch: lineSwatch(REFERENCE.stroke, "none", REFERENCE.strokeWidth) };
}

export interface SquareAxes {
  x: string;
  y: string;
  /** Where both axes end. */
  end?: number;
}

/** A square plot of one share against another. */
export function unitSquare(width: number, { x, y, end = 1 }: SquareAxes, marks: Plot.Markish[]): Drawing {
  const side = Math.min(width - MARGIN_LEFT - MARGIN_RIGHT, LARGEST_SIDE);
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) => share * end);
  const scale = { domain: [0, end], inset: 4 };
  return plot({
    width: MARGIN_LEFT + side + MARGIN_RIGHT,
    height: 8 + side + MARGIN_BOTTOM,
    marginLeft: MARGIN_LEFT,
    marginRight: MARGIN_RIGHT,
    x: scale,
    y: scale,
    r: { range: [2, 6] },
    marks: [
      gridX(ticks),
      gridY(ticks),
      axisX({ ticks, tickFormat: percentTick, label: x }),
      axisY({ ticks, tickFormat: percentTick, label: y, labelOffset: MARGIN_LEFT - 2 }),
      ...marks,
    ],
  });
}
