import * as Plot from "@observablehq/plot";
import { fixed } from "../../wasm/src/presentation";
import type { Figure } from "./figure";
import { compact } from "./numbers";
import { ACCENT, MUTED } from "./palette";
import { axisX, gridX, MARGIN_BOTTOM, plot, rowLabels } from "./plot";
import type { SpecOf } from "./spec";

const MOST_BARS = 20;
const ROW_HEIGHT = 26;
/** As a share of the row. */
const BAR_HEIGHT = 0.64;
const LABEL = "Fall in AUC, in points";

export function importanceFigure({ columns }: SpecOf<"importance">): Figure {
  const sorted = columns
    .map(({ name, importance }) => ({ name, points: 100 * importance }))
    .sort((a, b) => b.points - a.points);
  const bars = sorted.slice(0, MOST_BARS).map((bar, row) => ({ ...bar, row }));
  const points = bars.map((bar) => bar.points);
  const cut =
    sorted.length > bars.length ? ` These are the first ${bars.length} of ${sorted.length} columns.` : "";
  return {
    title: "Importance of each column",
    hint: `How far the held-out AUC falls when one column is shuffled. Columns that carry the same information hide each other.${cut}`,
    table: () => [["Column", LABEL], ...sorted.map(({ name, points }) => [name, fixed(points, 2)])],
    draw(width) {
      const { marginLeft, axis } = rowLabels(
        bars.map(({ name }) => name),
        width,
      );
      const ticks = Math.max(2, (width - marginLeft) / 90);
      return plot({
        width,
        height: bars.length * ROW_HEIGHT + MARGIN_BOTTOM + 8,
        marginLeft,
        marginRight: 40,
        x: { domain: [Math.min(0, ...points), Math.max(1, ...points)] },
        y: { domain: [bars.length - 0.5, -0.5] },
        marks: [
          gridX(ticks),
          axis,
          axisX({ ticks, tickFormat: compact, label: LABEL }),
          Plot.rect(bars, {
            x1: 0,
            x2: "points",
            y1: bars.map(({ row }) => row - BAR_HEIGHT / 2),
            y2: bars.map(({ row }) => row + BAR_HEIGHT / 2),
            fill: points.map((fall) => (fall > 0 ? ACCENT : MUTED)),
            rx: 2,
          }),
          Plot.ruleX([0], { stroke: MUTED }),
          Plot.text(bars, {
            x: points.map((fall) => Math.max(0, fall)),
            y: "row",
            text: points.map((fall) => fixed(fall, 1)),
            textAnchor: "start",
            dx: 5,
          }),
        ],
      });
    },
  };
}
