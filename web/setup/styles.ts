import { css } from "lit";

export const setupStyles = css`
  .files {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.5em;
    padding: 0;
    list-style: none;
  }
  .files li {
    display: grid;
    position: relative;
  }
  .files button.card {
    padding: 0.5em 2.75em 0.5em 0.875em;
    font-size: 0.9375em;
  }
  .files button.card[aria-pressed="true"] {
    border-color: var(--ks-accent);
  }
  .files button.remove {
    position: absolute;
    inset-block-start: 0.125em;
    inset-inline-end: 0.125em;
    width: 2.375em;
    color: var(--ks-muted);
  }

  .classes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.25em;
  }
  .classes .fields {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 11em), 1fr));
    align-items: end;
  }
  .classes .fates {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 10em), 1fr));
    align-items: end;
    gap: 0.75em 1.25em;
    overflow-wrap: anywhere;
  }
  .balance {
    display: grid;
    grid-template-columns: fit-content(35%) minmax(3em, 1fr) auto;
    align-items: center;
    gap: 0.25em 0.875em;
    max-height: 16.5em;
    overflow-y: auto;
    font-size: 0.875em;
    font-variant-numeric: tabular-nums;
  }
  .balance dt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .balance dd {
    text-align: end;
  }
  .balance svg {
    display: block;
    width: 100%;
    height: 0.75em;
    fill: var(--ks-outline);
  }
  .balance .rare {
    fill: var(--ks-series-2);
  }
  .remedies {
    align-items: end;
  }

  .preview {
    font-size: 0.9375em;
  }
  .preview :is(th, td) {
    max-width: 14em;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
  }
  .preview th {
    padding-block: 0.625em;
    border-bottom: 1px solid var(--ks-border);
    vertical-align: top;
  }
  .preview th > * {
    display: block;
  }
  .preview .name {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
  }
  .preview select {
    max-width: none;
    margin-block: 0.375em 0.25em;
    padding-inline-start: 0.5em;
    border-color: var(--ks-border);
    font-weight: 400;
  }
  .preview .hint {
    font-size: 0.8em;
  }
  .preview td {
    padding-block: 0.3125em;
    font-size: 0.9375em;
  }
  .preview .target {
    background: var(--ks-tint);
  }
  .preview .ignored {
    background: var(--ks-surface);
    color: var(--ks-muted);
  }

  .run-bar {
    position: sticky;
    bottom: 0;
    padding-block: 0.875em;
    border-top: 1px solid var(--ks-border);
    background: var(--ks-background);
    box-shadow: 0 0 0.75em 0.5em var(--ks-background);
  }
  .run-bar .row {
    column-gap: 0.75em;
  }
  .run-bar button {
    min-height: 2.75em;
    padding-inline: clamp(0.875em, 3cqi, 1.375em);
  }
  .run-bar .hint {
    flex: 1 1 12em;
  }
  @media (height < 480px) {
    .run-bar {
      position: static;
    }
  }
  /* Keeps a control that takes the focus from lying under the bar. */
  .screen:has(> .run-bar) :is(input, select, button, summary) {
    scroll-margin-bottom: 6em;
  }
`;
