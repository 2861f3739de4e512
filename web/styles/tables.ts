import { css } from "lit";

export const tables = css`
  .scroller {
    position: relative;
    overflow-x: auto;
  }
  .scroller > div {
    display: grid;
    gap: 1.25em;
    width: fit-content;
    min-width: 100%;
  }
  .scroll-box {
    container-type: inline-size;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .more {
    display: none;
    justify-self: end;
    padding-top: 0.375em;
  }
  [data-more] + .more {
    display: block;
  }
  @media screen {
    .scroller[data-more]:not(:focus-visible) {
      mask-image: linear-gradient(to left, transparent, black 2.5em);
    }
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
    font-weight: 400;
    line-height: 1.3;
    vertical-align: bottom;
  }
  .scores .name {
    display: inline-block;
    color: var(--ks-muted);
    font-size: 0.875em;
    font-weight: 600;
    white-space: normal;
  }
  .scores .summary {
    border-top: 2px solid var(--ks-outline);
  }
  .scores tr > :first-child {
    position: sticky;
    inset-inline-start: 0;
    padding-inline-start: 0;
    background: var(--ks-background) padding-box;
    text-align: start;
  }
  .scores tbody th > span {
    display: block;
    width: max-content;
    max-width: 42cqi;
    overflow-wrap: anywhere;
    white-space: normal;
  }
  .scores:not(:has(thead th:nth-child(3))) {
    max-width: 30em;
  }
  .scores tbody th {
    font-weight: 600;
  }
  .scores .section-name th {
    padding-block: 1em 0.25em;
  }
  .scores .section-name th > .overline {
    max-width: none;
  }
  .scores .first-baseline {
    border-inline-start: 1px solid var(--ks-outline);
  }
  .scores:not(.roomy) tr > :has(+ .first-baseline):not(:first-child) {
    padding-inline-end: 0.75em;
  }
  .scores .action {
    width: 1%;
    padding-block: 0;
    padding-inline-end: 0.25em;
  }
  .spread {
    display: block;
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
  .hint .best {
    margin: 0;
  }
  .second {
    font-style: italic;
    text-decoration: underline var(--ks-outline);
    text-underline-offset: 0.2em;
  }
  .scores:not(.roomy) tr > :not(:first-child) {
    padding-inline: 0.375em;
  }
  @container (width < 36em) {
    .scores :is(th, td) {
      padding-inline: 0.25em;
    }
  }
  @container (width >= 36em) {
    .scores:not(.roomy) thead th {
      width: 6em;
    }
    .roomy .spread {
      display: inline-block;
      padding-inline-start: 0.5em;
      text-align: start;
    }
    .roomy .spread::before {
      content: attr(data-room);
      display: block;
      height: 0;
      visibility: hidden;
    }
  }
  @container (width >= 48em) {
    [data-gloss]::after {
      content: attr(data-gloss);
      margin-inline-start: 0.75em;
      color: var(--ks-muted);
      font-size: 0.875em;
      font-weight: 400;
    }
  }
  @media print {
    .scores tr > :first-child {
      position: static;
    }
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
