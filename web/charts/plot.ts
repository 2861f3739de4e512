import * as Plot from "@observablehq/plot";
import type { Drawing } from "./figure";
import { ACCENT, BACKGROUND, BORDER, MUTED, TEXT } from "./palette";
import { shorten, widest } from "./text";

/** Room under a plot for its ticks and its axis label. */
export const MARGIN_BOTTOM = 42;

/** Observable Plot's marks, to go inside a figure's own SVG. */
export function plot(options: Plot.PlotOptions & { width: number; height: number }): Drawing {
  const root = Plot.plot({ marginTop: 8, marginRight: 16, marginBottom: MARGIN_BOTTOM, ...options });
  const content = document.createElementNS("http://www.w3.org/2000/svg", "g");
  content.setAttribute("text-anchor", "middle");
  // Plot's <style> stays behind: a strict content security policy would refuse it.
  content.append(...root.querySelectorAll(":scope > :not(style)"));
  // Plot names every group ("dot", "rule"), which is noise to a screen reader.
  for (const group of content.querySelectorAll("[aria-label]")) group.removeAttribute("aria-label");
  return { width: options.width, height: options.height, content };
}

const QUIET_AXIS = {
  tickSize: 0,
  tickPadding: 7,
  fill: MUTED,
  labelAnchor: "center",
  labelArrow: "none",
} as const;
const GRID = { stroke: BORDER, strokeOpacity: 1 };

export function axisX(options: Plot.AxisXOptions): Plot.Markish {
  return Plot.axisX({ ...QUIET_AXIS, labelOffset: MARGIN_BOTTOM - 5, ...options });
}

export function axisY(options: Plot.AxisYOptions): Plot.Markish {
  return Plot.axisY({ ...QUIET_AXIS, ...options });
}

export function gridX(ticks: number | number[]): Plot.Markish {
  return Plot.gridX({ ...GRID, ticks });
}

export function gridY(ticks: number | number[]): Plot.Markish {
  return Plot.gridY({ ...GRID, ticks });
}

/** Labels down the left of a plot whose y is the row's index, and the margin that they need. */
export function rowLabels(labels: string[], width: number): { marginLeft: number; axis: Plot.Markish } {
  const texts = labels.map((label) => shorten(label, width * 0.36));
  return {
    marginLeft: widest(texts) + 12,
    axis: axisY({
      ticks: [...texts.keys()],
      tickFormat: (row: number) => texts[row],
      fill: TEXT,
      label: null,
    }),
  };
}

const PALEST = 0.06;
/** Past this strength of fill, the background's colour is the easier one to read on it. */
const STRONG_FILL = 0.68;

/** The fill of a heat-map cell for a share from 0 to 1, and the ink that can be read on it. */
export function heat(share: number): { fill: string; opacity: number; ink: string } {
  const opacity = PALEST + (1 - PALEST) * share;
  return { fill: ACCENT, opacity, ink: opacity > STRONG_FILL ? BACKGROUND : TEXT };
}
