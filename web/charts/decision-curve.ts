import * as Plot from "@observablehq/plot";
import { fixed } from "../../wasm/src/presentation";
import type { Figure } from "./figure";
import { percentTick } from "./numbers";
import { ACCENT, MUTED } from "./palette";
import { axisX, axisY, gridX, gridY, plot } from "./plot";
import type { SpecOf } from "./spec";
import { lineSwatch } from "./swatches";
import { MARGIN_LEFT, REFERENCE, referenceKey } from "./unit-square";

const LABELS = { x: "Probability at which you would act", y: "Net benefit, per 100 rows" };
const EVERYONE = { stroke: MUTED, strokeWidth: 1.5, strokeDasharray: "5 3" };
const AXIS_ENDS = [0.2, 0.4, 0.6, 0.8];
const WIDEST = 480;
/** How far below 0 the plot goes, as a share of its top. Acting on everyone falls without limit. */
const DEPTH = 0.2;

export function decisionCurveFigure({ curve }: SpecOf<"decision-curve">): Figure {
  const points = curve.thresholds.map((threshold, at) => ({
    threshold,
    model: 100 * curve.model[at],
    all: 100 * curve.all[at],
  }));
  const top = Math.max(...points.flatMap(({ model, all }) => [model, all]), 0.1);
  const lastUseful = points.findLast(({ model }) => model > 0.02 * top)?.threshold ?? 0;
  const end = AXIS_ENDS.find((candidate) => candidate > lastUseful) ?? 1;
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) => share * end);
  return {
    title: "Decision curve",
    hint: "True cases found, less the false alarms at what they cost you. The model helps where its line is the highest.",
    legend: [
      { label: "By the model", swatch: lineSwatch(ACCENT) },
      { label: "Act on everyone", swatch: lineSwatch(MUTED, EVERYONE.strokeDasharray, EVERYONE.strokeWidth) },
      referenceKey("On no one"),
    ],
    table: () => [
      [LABELS.x, "By the model", "Act on everyone"],
      ...points.map(({ threshold, model, all }) => [percentTick(threshold), fixed(model, 2), fixed(all, 2)]),
    ],
    draw(room) {
      const width = Math.min(room, WIDEST);
      const floor = -DEPTH * top;
      // A line ends where it leaves the plot.
      const line = (key: "model" | "all", look: Plot.LineOptions): Plot.Markish =>
        Plot.line(
          points.filter(({ threshold }) => threshold <= end),
          {
            x: "threshold",
            y: (point: (typeof points)[number], at: number) =>
              point[key] >= floor || points[Math.max(at - 1, 0)][key] >= floor
                ? Math.max(point[key], floor)
                : NaN,
            ...look,
          },
        );
      return plot({
        width,
        height: width - 30,
        marginLeft: MARGIN_LEFT,
        marginRight: 20,
        x: { domain: [0, end], inset: 4 },
        y: { domain: [floor, top], insetTop: 4 },
        marks: [
          gridX(ticks),
          gridY(5),
          axisX({ ticks, tickFormat: percentTick, label: LABELS.x }),
          axisY({ ticks: 5, label: LABELS.y, labelOffset: MARGIN_LEFT - 2 }),
          Plot.ruleY([0], REFERENCE),
          line("all", EVERYONE),
          line("model", { stroke: ACCENT, strokeWidth: 2 }),
        ],
      });
    },
  };
}
