import { svg, type SVGTemplateResult } from "lit";
import type { LegendItem } from "../charts/figure";
import { BACKGROUND, MUTED, seriesColour, TEXT } from "../charts/palette";

/** A position in px. */
export type Pixel = [number, number];

/** A kind of point, told apart by shape as well as by colour. */
export interface Mark {
  label: string;
  /** The outline in relative path commands, from the point's centre. */
  outline(radius: number): string;
  radius: number;
  fill: string;
  stroke: string;
  strokeWidth?: number;
  opacity?: number;
}

const circle = (r: number): string => `m${-r},0a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0z`;
const triangle = (r: number): string => `m0,${-1.2 * r}l${1.1 * r},${2 * r}h${-2.2 * r}z`;
const diamond = (r: number): string => `m0,${-r}l${r},${r}l${-r},${r}l${-r},${-r}z`;
const cross = (r: number): string => `m${-r},${-r}l${2 * r},${2 * r}m0,${-2 * r}l${-2 * r},${2 * r}`;

const common: Mark = {
  label: "Common",
  outline: circle,
  radius: 2.25,
  fill: MUTED,
  stroke: "none",
  opacity: 0.6,
};
const safe: Mark = { label: "Safe", outline: circle, radius: 4, fill: seriesColour(0), stroke: BACKGROUND };

export const marks = {
  common,
  safe,
  danger: { label: "In danger", outline: triangle, radius: 4.5, fill: seriesColour(1), stroke: BACKGROUND },
  noise: { label: "Noise", outline: cross, radius: 3.25, fill: "none", stroke: TEXT, strokeWidth: 1.75 },
  synthetic: {
    label: "Synthetic",
    outline: diamond,
    radius: 2.5,
    fill: seriesColour(2),
    stroke: "none",
    opacity: 0.75,
  },
  rare: { ...safe, radius: 3.25, label: "Rare" },
  support: {
    label: "Support vector",
    outline: circle,
    radius: 5,
    fill: "none",
    stroke: TEXT,
    strokeWidth: 0.75,
    opacity: 0.55,
  },
} satisfies Record<string, Mark>;

/** In the order of the core's `kinds`. */
export const rowMarks: Mark[] = [marks.common, marks.safe, marks.danger, marks.noise];

export function pathPoint([x, y]: Pixel): string {
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}

/** All the points as one path: a thousand elements would not redraw within a frame. */
export function drawMarks(mark: Mark, pixels: Pixel[], zoom = 1): SVGTemplateResult {
  const outline = mark.outline(Math.round(4 * zoom * mark.radius) / 4);
  return svg`<path
    data-mark=${mark.label}
    d=${pixels.map((pixel) => `M${pathPoint(pixel)}${outline}`).join("")}
    fill=${mark.fill}
    fill-opacity=${mark.opacity ?? 1}
    stroke=${mark.stroke}
    stroke-opacity=${mark.opacity ?? 1}
    stroke-width=${mark.strokeWidth ?? 0.75}
  />`;
}

/** `className` is the label that the mark's rows have in the file. */
export function legendItem(mark: Mark, className = mark.label): LegendItem {
  const label =
    className.toLowerCase() === mark.label.toLowerCase() ? mark.label : `${mark.label}: ${className}`;
  return { label, swatch: drawMarks(mark, [[0, 0]], 1.15) };
}
