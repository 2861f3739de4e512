import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { FONT_SIZE, shorten, textWidth } from "./text";

export interface Drawing {
  /** Given when the drawing needs less than it was offered. */
  width?: number;
  height: number;
  content: SVGTemplateResult | SVGElement;
}

export interface LegendItem {
  label: string;
  /** Centred on the origin, and at most 24 wide. */
  swatch: SVGTemplateResult;
}

/** A picture with all that goes around it. */
export interface Figure {
  title: string;
  /** How to read the picture. */
  hint?: string;
  /** The data set or method shown, for the names and titles of saved files. */
  subject?: string[];
  legend?: LegendItem[];
  /** The legend is drawn only in saved files, as the page shows one for several figures. */
  sharedLegend?: boolean;
  draw(width: number): Drawing;
  /** The numbers behind the picture. The first row and the first column are headers. */
  table?(): string[][];
}

/** Keeps room for the legend under a small drawing. */
export const LEAST_WIDTH = 320;
const LEGEND_ROW = 20;
const SWATCH_WIDTH = 30;
const LEGEND_GAP = 14;

function drawLegend(items: LegendItem[], width: number): Drawing {
  let x = 0;
  let row = 0;
  const entries = items.map(({ label, swatch }) => {
    const text = shorten(label, width - SWATCH_WIDTH);
    const span = SWATCH_WIDTH + textWidth(text);
    if (x > 0 && x + span > width) [x, row] = [0, row + 1];
    const origin = `translate(${x + 12},${(row + 0.5) * LEGEND_ROW})`;
    x += span + LEGEND_GAP;
    return svg`<g transform=${origin}>${swatch}<text x="17" dy="0.35em">${text}</text></g>`;
  });
  return { height: items.length && (row + 1) * LEGEND_ROW + 4, content: svg`${entries}` };
}

/** The drawing above its legend, as one SVG, so that a saved file needs nothing from the page. */
export function picture(figure: Figure, room: number, legendItems: LegendItem[] = []): TemplateResult {
  const drawing = figure.draw(room);
  const width = Math.min(room, Math.ceil(Math.max(drawing.width ?? room, LEAST_WIDTH)));
  const legend = drawLegend(legendItems, width);
  const height = Math.ceil(drawing.height + legend.height);
  return html`<svg
    role="img"
    aria-label=${figure.title}
    width=${width}
    height=${height}
    viewBox="0 0 ${width} ${height}"
    font-size=${FONT_SIZE}
    fill="var(--ks-text)"
  >
    ${drawing.content}
    <g transform="translate(0,${drawing.height + 4})">${legend.content}</g>
  </svg>`;
}
