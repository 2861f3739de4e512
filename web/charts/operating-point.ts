import * as Plot from "@observablehq/plot";
import { percent } from "../../wasm/src/presentation";
import type { Figure } from "./figure";
import { compact } from "./numbers";
import { ACCENT, BACKGROUND, seriesColour } from "./palette";
import type { SpecOf } from "./spec";
import { dotSwatch, lineSwatch } from "./swatches";
import { REFERENCE, referenceKey, unitSquare } from "./unit-square";

const CHOSEN = seriesColour(1);
const AXES = { x: "specificity", y: "sensitivity" };

export function operatingPointFigure({ points, threshold }: SpecOf<"operating-point">): Figure | undefined {
  if (points.length === 0) return undefined;
  const distance = (point: { threshold: number }): number => Math.abs(point.threshold - threshold);
  const chosen = points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  return {
    title: "Sensitivity against specificity",
    hint: "From out-of-fold scores. A lower threshold finds more positive rows and raises more false alarms.",
    legend: [
      { label: "Every threshold", swatch: lineSwatch(ACCENT) },
      { label: `Threshold ${compact(chosen.threshold)}`, swatch: dotSwatch(CHOSEN) },
      referenceKey("Guessing"),
    ],
    table: () => [
      ["Threshold", "Sensitivity", "Specificity", "Precision"],
      ...points.map(({ threshold, sensitivity, specificity, precision }) => [
        compact(threshold),
        ...[sensitivity, specificity, precision].map(percent),
      ]),
    ],
    draw: (width) =>
      unitSquare(width, { x: "Specificity", y: "Sensitivity" }, [
        Plot.line([0, 1], { x: [0, 1], y: [1, 0], ...REFERENCE }),
        Plot.line(points, { ...AXES, stroke: ACCENT, strokeWidth: 2 }),
        Plot.ruleX([chosen], { x: AXES.x, y1: 0, y2: AXES.y, stroke: CHOSEN }),
        Plot.ruleY([chosen], { y: AXES.y, x1: 0, x2: AXES.x, stroke: CHOSEN }),
        Plot.dot([chosen], { ...AXES, r: 6, fill: CHOSEN, stroke: BACKGROUND, strokeWidth: 2 }),
      ]),
  };
}
