import { css } from "lit";

export const tables = css`
  .scroller {
    position: relative;
    overflow-x: auto;
  }
  .scroller.framed {
    border: 1px solid var(--ks-border);
    border-radius: var(--ks-radius);
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.5em 0.75em;
    white-space: nowrap;
  }
  .scores {
    font-size: 0.9375em;
  }
  .scores :is(th, td) {
    border-bottom: 1px solid var(--ks-border);
    text-align: end;
  }
  .scores thead :is(th, td) {
    border-bottom-color: var(--ks-outline);
    color: var(--ks-muted);
    font-size: 0.875em;
    font-weight: 600;
    white-space: normal;
    vertical-align: bottom;
  }
  .scores tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    max-width: 42cqi;
    padding-inline-start: 0;
    background: var(--ks-background);
    text-align: start;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .scores tbody th {
    font-weight: 600;
  }
  .scores .action {
    width: 1%;
    padding-block: 0;
    padding-inline-end: 0.25em;
  }
  .spread {
    color: var(--ks-muted);
    font-size: 0.8125em;
  }
  .best {
    margin-inline: -0.25em;
    padding: 0.125em 0.25em;
    border-radius: 0.25em;
    background: var(--ks-tint);
    color: var(--ks-accent);
    font-weight: 700;
  }
  .second {
    font-style: italic;
    text-decoration: underline var(--ks-outline);
    text-underline-offset: 0.2em;
  }
  @media print {
    .scroller {
      overflow: visible;
      break-inside: avoid;
    }
    .scores :is(th, td) {
      padding-inline: 0.375em;
      white-space: normal;
    }
  }
`;
