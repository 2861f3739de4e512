import { css } from "lit";

/** The pieces that the set-up, results and model screens have in common. */
export const workbenchParts = css`
  .screen,
  .sections {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 1.5em;
  }
  .sections {
    gap: 2.5em;
  }
  .title-bar,
  .section-head {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: space-between;
    gap: 0.75em 1.5em;
  }
  .title-bar {
    align-items: start;
  }
  :is(.title-bar, .section-head) > * {
    min-width: 0;
  }
  :is(.title-bar, .section-head) > :first-child {
    display: grid;
    flex: 1 1 16em;
    gap: 0.125em;
  }
  .panel {
    padding: clamp(1em, 2.5cqi, 1.5em);
    border-radius: calc(var(--ks-radius) * 1.5);
    background: var(--ks-surface);
  }
  .panel.section-head {
    align-items: center;
  }
  .notes {
    display: grid;
    gap: 0.25em;
    max-width: 60em;
    padding-inline-start: 1.25em;
    font-size: 0.875em;
  }
  .charts,
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 23em), 1fr));
    gap: 2em 3em;
  }
  .charts {
    align-content: start;
  }
  /* Tables side by side start level, however long their captions. */
  .pair:not(:has(> .charts)) > .stack {
    grid-row: span 2;
    grid-template-rows: subgrid;
  }
  .pair :is(.section-head, .scroll-box) {
    align-self: start;
  }
  .pair:not(:has(*)) {
    display: none;
  }
  :is(.charts, .pair) > :only-child {
    max-width: 46em;
  }
  .progress {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.5em 1.25em;
    padding: 1.125em 1.25em;
    border: 1px solid var(--ks-border);
    border-radius: calc(var(--ks-radius) * 1.5);
    font-variant-numeric: tabular-nums;
  }
  .progress button {
    grid-area: 1 / 2 / 3;
  }
  progress {
    appearance: none;
    width: 100%;
    height: 0.375em;
    border: 0;
    border-radius: 1em;
    background: var(--ks-border);
    overflow: hidden;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--ks-accent);
  }
  progress::-moz-progress-bar {
    background: var(--ks-accent);
  }
  @media print {
    .panel {
      border: 1px solid var(--ks-border);
      background: none;
    }
    .section-head {
      break-inside: avoid;
      break-after: avoid;
    }
    .pair {
      break-inside: avoid;
    }
    details:not([open]) {
      display: none;
    }
  }
`;
