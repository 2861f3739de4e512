import * as Plot from "@observablehq/plot";
import { metrics } from "../../wasm/src";
import { pValue } from "../../wasm/src/presentation";
import type { Drawing, Figure } from "./figure";
import { ACCENT, MUTED, TEXT } from "./palette";
import { axisX, plot } from "./plot";
import type { SpecOf } from "./spec";
import { lineSwatch } from "./swatches";
import { shorten, widest } from "./text";

interface Ranked {
  name: string;
  rank: number;
}

/** Distances from the top, in px. */
const RULER_Y = 20;
const AXIS_Y = 54;
const BAR_STEP = 10;
const LABEL_STEP = 22;
const BAR_WIDTH = 4;
/** Narrower than this, all the labels go on the left. */
const TWO_SIDED_WIDTH = 460;

/** Demšar's diagram: a rank axis, a leader from each method to its label, and a bar across each clique. */
function draw(ranked: Ranked[], cliques: Ranked[][], difference: number, width: number): Drawing {
  const last = Math.max(ranked.length, 2);
  // With few data sets, the critical difference can be longer than the axis.
  const end = Math.max(last, 1 + difference);
  const onLeft = width < TWO_SIDED_WIDTH ? ranked.length : Math.ceil(ranked.length / 2);
  const firstLabelY = AXIS_Y + (cliques.length + 1) * BAR_STEP + 12;
  const labels = ranked.map(({ name, rank }, index) => {
    const left = index < onLeft;
    const short = shorten(name, width * (onLeft === ranked.length ? 0.3 : 0.2));
    const row = left ? index : ranked.length - 1 - index;
    const text = left ? `${short}\u2002${rank.toFixed(2)}` : `${rank.toFixed(2)}\u2002${short}`;
    return { rank, left, text, x: left ? 1 : last, y: firstLabelY + row * LABEL_STEP };
  });
  const [lefts, rights] = [labels.slice(0, onLeft), labels.slice(onLeft)];
  const margin = (side: typeof labels): number => widest(side.map(({ text }) => text)) + 20;
  const height = firstLabelY + onLeft * LABEL_STEP - 8;
  const axisWidth = width - margin(lefts) - margin(rights);
  const ticks = Array.from({ length: last }, (_, index) => index + 1);
  const bars = cliques.map((clique, index) => ({
    from: clique[0].rank,
    to: clique[clique.length - 1].rank,
    y: AXIS_Y + (index + 1) * BAR_STEP + 2,
    names: clique.map(({ name }) => name).join(", "),
  }));
  const leader = { stroke: MUTED, strokeWidth: 1 };

  return plot({
    width,
    height,
    marginLeft: margin(lefts),
    marginRight: margin(rights),
    marginTop: AXIS_Y,
    marginBottom: 0,
    x: { domain: [1, end] },
    y: { type: "identity", axis: null },
    marks: [
      axisX({
        anchor: "top",
        ticks: ticks.filter((rank) => (rank - 1) % Math.ceil((20 * end) / axisWidth) === 0),
        tickFormat: "d",
        tickSize: 5,
        tickPadding: 3,
        stroke: TEXT,
        label: null,
      }),
      Plot.ruleY([AXIS_Y], { x1: 1, x2: last, stroke: TEXT }),
      Plot.ruleY([RULER_Y], { x1: 1, x2: 1 + difference, stroke: TEXT, marker: "tick" }),
      Plot.text([`CD ${difference.toFixed(3)}`], { x: 1, y: RULER_Y - 12, textAnchor: "start" }),
      Plot.ruleX(labels, { x: "rank", y1: AXIS_Y, y2: "y", ...leader }),
      Plot.ruleY(lefts, { y: "y", x1: "x", x2: "rank", insetLeft: -8, ...leader }),
      Plot.ruleY(rights, { y: "y", x1: "rank", x2: "x", insetRight: -8, ...leader }),
      Plot.text(lefts, { x: "x", y: "y", text: "text", textAnchor: "end", dx: -14 }),
      Plot.text(rights, { x: "x", y: "y", text: "text", textAnchor: "start", dx: 14 }),
      Plot.dot(labels, { x: "rank", y: AXIS_Y, fill: TEXT, r: 3 }),
      Plot.ruleY(bars, {
        y: "y",
        x1: "from",
        x2: "to",
        inset: -3,
        stroke: ACCENT,
        strokeWidth: BAR_WIDTH,
        strokeLinecap: "round",
        title: ({ names }) => `Not told apart: ${names}`,
      }),
    ],
  });
}

/** A ranking has a critical difference only over several data sets. */
export function criticalDifferenceFigure({
  ranking,
  metric,
}: SpecOf<"critical-difference">): Figure | undefined {
  const { meanRanks, friedman, criticalDifference, cliques = [] } = ranking;
  if (!friedman || criticalDifference === undefined) return undefined;
  const ranked = Object.entries(meanRanks)
    .map(([name, rank]) => ({ name, rank }))
    .sort((a, b) => a.rank - b.rank);
  const groups = cliques.map((names) => ranked.filter(({ name }) => names.includes(name)));
  const partners = (method: Ranked): string =>
    ranked
      .filter(
        (other) =>
          other !== method && groups.some((group) => group.includes(method) && group.includes(other)),
      )
      .map(({ name }) => name)
      .join(", ");

  return {
    title: `Mean rank by ${metric === "score" ? "score" : metrics[metric].short}`,
    hint: "Rank 1 is best. Two methods differ when Friedman's test finds a difference and their ranks are more than the critical difference (CD) apart.",
    legend: [
      {
        label: `Not told apart (Friedman ${pValue(friedman.p)})`,
        swatch: lineSwatch(ACCENT, "none", BAR_WIDTH),
      },
    ],
    table: () => [
      ["Method", "Mean rank", "Not told apart from"],
      ...ranked.map((method) => [method.name, method.rank.toFixed(2), partners(method) || "none"]),
    ],
    draw: (width) => draw(ranked, groups, criticalDifference, width),
  };
}
