import * as Plot from "@observablehq/plot";
import { percent } from "../../wasm/src/report/format";
import type { Figure } from "./figure";
import { ACCENT, BACKGROUND, MUTED } from "./palette";
import type { SpecOf } from "./spec";
import { dotSwatch, lineSwatch } from "./swatches";
import { REFERENCE, unitSquare } from "./unit-square";

const AXES = { x: "predicted", y: "observed" };
const LABELS = { x: "Predicted probability", y: "Rows that were positive" };

export function reliabilityFigure({ bins }: SpecOf<"reliability">): Figure {
  return {
    title: "Reliability of the probabilities",
    hint: "Out-of-fold rows, grouped by probability. Near the diagonal, a probability means what it says.",
    legend: [
      { label: "A group, sized by its rows", swatch: dotSwatch(ACCENT) },
      { label: "Perfect", swatch: lineSwatch(MUTED, REFERENCE.strokeDasharray, 1) },
    ],
    table: () => [
      [LABELS.x, LABELS.y, "Rows"],
      ...bins.map(({ predicted, observed, rows }) => [
        percent(predicted),
        percent(observed),
        rows.toFixed(0),
      ]),
    ],
    draw: (width) =>
      unitSquare(width, LABELS, [
        Plot.line([0, 1], { x: (x) => x, y: (x) => x, ...REFERENCE }),
        Plot.line(bins, { ...AXES, stroke: ACCENT, strokeWidth: 1.5 }),
        Plot.dot(bins, { ...AXES, r: "rows", fill: ACCENT, stroke: BACKGROUND, strokeWidth: 1 }),
      ]),
  };
}
