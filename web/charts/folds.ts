import * as Plot from "@observablehq/plot";
import { svg } from "lit";
import { metrics } from "../../wasm/src";
import { percent, scoreOf } from "../../wasm/src/presentation";
import type { Figure } from "./figure";
import { percentTick } from "./numbers";
import { MUTED, seriesColour, TEXT } from "./palette";
import { axisX, gridX, gridY, MARGIN_BOTTOM, plot, rowLabels } from "./plot";
import type { SpecOf } from "./spec";
import { dotSwatch } from "./swatches";
import { widest } from "./text";

/** The share of a row's height over which its folds are spread, so that equal scores stay apart. */
const SPREAD = 0.4;
const MEAN_BAR = 0.7;
/** Keeps an axis when every fold has the same score. */
const LEAST_RANGE = 0.02;

export function foldsFigure({ dataset, metric }: SpecOf<"folds">): Figure {
  const names = Object.keys(dataset.methods);
  const results = Object.values(dataset.methods);
  const means = results.map((result, row) => ({
    row,
    top: row - MEAN_BAR / 2,
    bottom: row + MEAN_BAR / 2,
    mean: scoreOf(result, metric).mean,
  }));
  const dots = results.flatMap(({ folds }, row) =>
    folds.map((fold, index) => ({
      score: scoreOf(fold, metric),
      y: row + SPREAD * ((index + 0.5) / folds.length - 0.5),
      colour: seriesColour(row),
    })),
  );
  const highest = dots.reduce((most, { score }) => Math.max(most, score), -Infinity);
  const lowest = dots.reduce((least, { score }) => Math.min(least, score), highest);
  const domain =
    highest > LEAST_RANGE ? [Math.min(lowest, highest - LEAST_RANGE), highest] : [lowest, LEAST_RANGE];
  const { short, title } = metrics[metric];

  return {
    title: `${short} in each fold`,
    hint: "Where the dots of two methods overlap widely, the gap between their means may be noise.",
    subject: [dataset.name],
    legend: [
      { label: "One test fold", swatch: dotSwatch(MUTED) },
      { label: "Mean", swatch: svg`<path d="M0,-7v14" stroke=${TEXT} stroke-width="2" />` },
    ],
    table: () => [
      ["Fold", ...names],
      ...results[0].folds.map((_, index) => [
        `${index + 1}`,
        ...results.map(({ folds }) => percent(scoreOf(folds[index], metric))),
      ]),
    ],
    draw(width) {
      const { marginLeft, axis } = rowLabels(names, width);
      const marginRight = widest(["100.0%"]) + 14;
      const ticks = Math.max(2, (width - marginLeft - marginRight) / 75);
      return plot({
        width,
        height: names.length * (names.length > 6 ? 30 : 46) + MARGIN_BOTTOM + 8,
        marginLeft,
        marginRight,
        x: { domain, nice: Math.ceil(ticks), inset: 8 },
        y: { domain: [names.length - 0.5, -0.5] },
        marks: [
          gridX(ticks),
          gridY([...names.keys()]),
          axis,
          axisX({ ticks, tickFormat: percentTick, label: title }),
          Plot.dot(dots, {
            x: "score",
            y: "y",
            fill: "colour",
            fillOpacity: 0.8,
            r: dots.length > 40 * names.length ? 2 : 4,
          }),
          Plot.ruleX(means, {
            x: "mean",
            y1: "top",
            y2: "bottom",
            stroke: TEXT,
            strokeWidth: 2,
          }),
          Plot.text(means, {
            y: "row",
            text: means.map(({ mean }) => percent(mean)),
            frameAnchor: "right",
            textAnchor: "end",
            dx: marginRight - 1,
            fontWeight: 600,
          }),
        ],
      });
    },
  };
}
