import { css } from "lit";

/**
 * The colours and shapes that a host may override on the element. `light-dark()` follows the
 * inherited `color-scheme`, so the element changes with its host's own theme switch. The series
 * are Okabe and Ito's colour-blind-safe hues, adjusted for contrast with each background.
 */
export const theme = css`
  :host {
    --ks-text: light-dark(#1b2430, #e6eaf0);
    --ks-muted: light-dark(#566173, #a0abba);
    --ks-background: light-dark(#ffffff, #14181f);
    --ks-surface: light-dark(#f5f7fa, #1d232d);
    --ks-border: light-dark(#dbe0e8, #333c4a);
    --ks-accent: light-dark(#0b63a8, #74b9f2);
    --ks-danger: light-dark(#b3261e, #ff9d94);
    --ks-radius: 8px;
    --ks-padding: clamp(12px, 3vw, 24px);
    --ks-headline-size: 1.5em;
    --ks-series-1: light-dark(#0072b2, #56b4e9);
    --ks-series-2: light-dark(#d55e00, #f58a3c);
    --ks-series-3: light-dark(#009e73, #2fc79b);
    --ks-series-4: light-dark(#bf5f96, #e59ac4);
    --ks-series-5: light-dark(#b98200, #f0d442);
    --ks-series-6: light-dark(#3d9bd1, #4a86d9);
    --ks-series-7: light-dark(#4b3a96, #b3a3f5);
    --ks-series-8: light-dark(#5c6470, #c3c9d2);

    --ks-tint: color-mix(in srgb, var(--ks-accent) 9%, var(--ks-background));
    --ks-outline: color-mix(in srgb, var(--ks-muted) 75%, var(--ks-background));
    --ks-monospace: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;

    display: block;
  }
  :host([hidden]) {
    display: none;
  }
  :host([theme="light"]) {
    color-scheme: light;
  }
  :host([theme="dark"]) {
    color-scheme: dark;
  }
  @media print {
    :host {
      color-scheme: light !important;
    }
  }
`;
