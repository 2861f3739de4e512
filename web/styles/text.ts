import { css } from "lit";

/** Type and spacing. Sizes are in em, because docs themes change the size of a rem. */
export const text = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  h2,
  h3,
  h4,
  p,
  ul,
  dl,
  dd,
  figure,
  pre {
    margin: 0;
  }
  h2,
  h3,
  h4 {
    font-weight: 650;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  h2 {
    font-size: 1.375em;
    letter-spacing: -0.012em;
  }
  h3 {
    font-size: 1.0625em;
  }
  h4 {
    font-size: 1em;
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  code,
  pre {
    font-family: var(--ks-monospace);
    font-size: 0.875em;
  }
  a {
    color: var(--ks-accent);
  }
  .muted,
  .hint {
    color: var(--ks-muted);
  }
  .hint {
    font-size: 0.875em;
    font-weight: 400;
  }
  legend,
  .overline {
    color: var(--ks-muted);
    font-size: 0.75em;
    font-weight: 650;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  p.hint {
    max-width: 52em;
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.875em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 0.625em;
  }
  .visually-hidden {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  @media print {
    .no-print {
      display: none !important;
    }
  }
`;
