import { scaleLinear } from "d3-scale";
import { svg, type SVGTemplateResult } from "lit";
import type { Drawing } from "../charts/figure";
import { BORDER, MUTED, SURFACE } from "../charts/palette";
import { shorten, textWidth } from "../charts/text";
import type { Pixel } from "./marks";

/** The part of the data's plane that is shown: x from, x to, y from, y to. */
export type Extent = ArrayLike<number>;

/** A square panel, and the way from the data's units into it. */
export interface Plane {
  side: number;
  /** Marks shrink with the panel, but less than it does. */
  zoom: number;
  /** The pixel of each x, y pair. */
  pixels(pairs: ArrayLike<number>): Pixel[];
}

export interface Axes {
  x: string;
  y: string;
  /** Only axes in the user's own units have ticks. */
  ticks: boolean;
}

const PADDING = 0.07;
const FULL_SIZE_SIDE = 400;
const LABEL_ROOM = 20;
const TICK_ROOM = 16;
const TICK_FONT = 10;

/** A box around x, y pairs, with a little air. */
export function extentOf(pairs: Float64Array): Extent {
  return [0, 1].flatMap((axis) => {
    const values = pairs.filter((_, index) => index % 2 === axis);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const air = (high - low) * PADDING || 1;
    return [low - air, high + air];
  });
}

/** Ticks on both axes run along them, so that the margins do not depend on the size of the numbers. */
function drawAxis(from: number, to: number, side: number, vertical: boolean): SVGTemplateResult[] {
  const scale = scaleLinear([from, to], vertical ? [side, 0] : [0, side]);
  const count = Math.max(2, side / (textWidth(scale.tickFormat(5)(to)) + 60));
  return scale.ticks(count).map((value) => {
    const [at, text] = [scale(value), scale.tickFormat(count)(value)];
    const fits = Math.min(at, side - at) > textWidth(text) / 2;
    const place = vertical ? `translate(-5,${at}) rotate(-90)` : `translate(${at},${side + TICK_FONT + 3})`;
    return svg`<path d=${vertical ? `M0,${at}h${side}` : `M${at},0v${side}`} stroke=${BORDER} stroke-opacity="0.6" />
      <text transform=${place} font-size=${TICK_FONT}>${fits ? text : ""}</text>`;
  });
}

/** Draws the panel and its axes around `content`, which is clipped to the panel. */
export function drawPlane(
  width: number,
  extent: Extent,
  axes: Axes | undefined,
  content: (plane: Plane) => SVGTemplateResult,
): Drawing {
  const margin = axes ? LABEL_ROOM + TICK_ROOM : 0;
  const side = width - margin - 1;
  const x = scaleLinear([extent[0], extent[1]], [0, side]);
  const y = scaleLinear([extent[2], extent[3]], [side, 0]);
  const plane: Plane = {
    side,
    zoom: Math.sqrt(side / FULL_SIZE_SIDE),
    pixels: (pairs) =>
      Array.from({ length: pairs.length / 2 }, (_, i) => [x(pairs[2 * i]), y(pairs[2 * i + 1])]),
  };
  const labelOffset = axes?.ticks ? TICK_ROOM : 0;
  const axisMarks =
    axes &&
    svg`<g fill=${MUTED} text-anchor="middle">
      ${axes.ticks ? [drawAxis(extent[0], extent[1], side, false), drawAxis(extent[2], extent[3], side, true)] : []}
      <text x=${side / 2} y=${side + labelOffset + 16}>${shorten(axes.x, side)}</text>
      <text transform="translate(${-labelOffset - 8},${side / 2}) rotate(-90)">${shorten(axes.y, side)}</text>
    </g>`;
  return {
    height: side + margin + 1,
    content: svg`<g transform="translate(${margin + 0.5},0.5)">
      <rect width=${side} height=${side} rx="3" fill=${SURFACE} stroke=${BORDER} />
      ${axisMarks}
      <svg width=${side} height=${side}>${content(plane)}</svg>
    </g>`,
  };
}
