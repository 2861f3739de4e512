import * as Plot from "@observablehq/plot";
import { percent } from "../../wasm/src/presentation";
import type { Figure } from "./figure";
import { ACCENT, BACKGROUND } from "./palette";
import type { SpecOf } from "./spec";
import { dotSwatch } from "./swatches";
import { REFERENCE, referenceKey, unitSquare } from "./unit-square";

const AXES = { x: "predicted", y: "observed" };
const LABELS = { x: "Predicted probability", y: "Rows that were positive" };

/** A rare class seldom gets a high probability, so the axes stop where the groups do. */
const AXIS_ENDS = [0.004, 0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 0.8];

export function reliabilityFigure({ bins }: SpecOf<"reliability">): Figure {
  const highest = Math.max(...bins.flatMap(({ predicted, observed }) => [predicted, observed]));
  const end = AXIS_ENDS.find((candidate) => candidate >= highest) ?? 1;
  return {
    title: "Reliability of the probabilities",
    hint: "Tested rows, grouped by probability. Near the diagonal, a probability means what it says.",
    legend: [{ label: "A group, sized by its rows", swatch: dotSwatch(ACCENT) }, referenceKey("Perfect")],
    table: () => [
      [LABELS.x, LABELS.y, "Rows"],
      ...bins.map(({ predicted, observed, rows }) => [
        percent(predicted),
        percent(observed),
        rows.toFixed(0),
      ]),
    ],
    draw: (width) =>
      unitSquare(width, { ...LABELS, end }, [
        Plot.line([0, end], { x: Plot.identity, y: Plot.identity, ...REFERENCE }),
        Plot.line(bins, { ...AXES, stroke: ACCENT, strokeWidth: 1.5 }),
        Plot.dot(bins, { ...AXES, r: "rows", fill: ACCENT, stroke: BACKGROUND, strokeWidth: 1 }),
      ]),
  };
}
