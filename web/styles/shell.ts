import { css } from "lit";
import { startStyles } from "../start/styles";
import { theme } from "../theme";
import { sharedStyles } from ".";
import { forms } from "./forms";

const frame = css`
  /* Inherited styles cross a shadow boundary. Of the host's, only the font and the colour scheme are wanted. */
  .tool {
    all: initial;
    container-type: inline-size;
    display: block;
    position: relative;
    padding: var(--ks-padding);
    border-radius: var(--ks-radius);
    background: var(--ks-background);
    color: var(--ks-text);
    color-scheme: inherit;
    visibility: inherit;
    direction: ltr;
    font-family: inherit;
    font-size: inherit;
    line-height: 1.5;
  }
  /* A file can be dropped far down the page, and its refusal must still be seen. */
  .banner {
    position: sticky;
    top: 0.5em;
    z-index: 2;
    margin-bottom: 1.5em;
  }
  .banner p {
    flex: 1 1 14em;
  }
  .tool.dragging:not(:has(.drop-zone)) {
    outline: 2px dashed var(--ks-accent);
    outline-offset: -2px;
  }
  b {
    font-weight: 600;
  }
  .icon {
    width: 1.0625em;
    height: 1.0625em;
    vertical-align: -0.16em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .opening {
    padding-block: 3em;
    text-align: center;
  }
  .notice {
    --tone: var(--ks-accent);
    padding: 0.875em 1.125em;
    border: 1px solid color-mix(in srgb, var(--tone) 40%, var(--ks-background));
    border-radius: var(--ks-radius);
    background: color-mix(in srgb, var(--tone) 6%, var(--ks-background));
  }
  .notice.caution {
    --tone: var(--ks-series-5);
  }
  p[role="alert"] {
    white-space: pre-line;
  }
  .notice.problem {
    --tone: var(--ks-danger);
  }
  .tag {
    margin-inline-start: 0.25em;
    padding: 0.125em 0.625em;
    border-radius: 1em;
    background: var(--ks-tint);
    color: var(--ks-accent);
    font-size: 0.75em;
    font-weight: 600;
  }
  button.card {
    display: grid;
    align-content: start;
    gap: 0.125em;
    padding: 0.875em 1em;
    border-radius: var(--ks-radius);
    text-align: start;
    overflow-wrap: anywhere;
  }
  .drop-zone {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.375em;
    padding: 1.75em 1em 1.125em;
    border: 1.5px dashed var(--ks-outline);
    border-radius: calc(var(--ks-radius) * 1.75);
    background: var(--ks-surface);
    text-align: center;
  }
  .dragging .drop-zone {
    border-color: var(--ks-accent);
    background: var(--ks-tint);
  }
  .drop-zone > button {
    margin-top: 0.625em;
  }
  .drop-title {
    font-size: 1.1875em;
    font-weight: 650;
  }
`;

export const shellStyles = [theme, ...sharedStyles, frame, forms, startStyles];
