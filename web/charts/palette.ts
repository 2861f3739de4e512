/** The theme's tokens as SVG paint, so that a change of theme needs no redraw. */
export const TEXT = "var(--ks-text)";
export const MUTED = "var(--ks-muted)";
export const BACKGROUND = "var(--ks-background)";
export const SURFACE = "var(--ks-surface)";
export const BORDER = "var(--ks-border)";
export const ACCENT = "var(--ks-accent)";

const SERIES_COUNT = 8;

export function seriesColour(index: number): string {
  return `var(--ks-series-${(index % SERIES_COUNT) + 1})`;
}
