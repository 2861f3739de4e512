import { css } from "lit";

export const resultsStyles = css`
  .verdict {
    display: grid;
    gap: 0.5em;
    border-inline-start: 4px solid var(--ks-accent);
    border-start-start-radius: 4px;
    border-end-start-radius: 4px;
    break-inside: avoid;
  }
  .verdict.doubted {
    border-color: var(--ks-series-5);
  }
  .finding,
  .caveat {
    max-width: 66em;
    font-size: 0.9375em;
  }
  .caveat {
    padding-inline-start: 0.625em;
    border-inline-start: 3px solid var(--ks-series-5);
  }
  .advice {
    margin-block: 0.125em 0.375em;
    padding: 0.625em 0.875em;
    border-radius: var(--ks-radius);
    background: var(--ks-background);
  }
  .advice b {
    color: var(--ks-accent);
  }
  .verdict .headline {
    max-width: 42em;
    margin-bottom: 0.125em;
    font-size: clamp(1.0625em, 2.6cqi, 1.3125em);
    font-weight: 650;
    line-height: 1.35;
    letter-spacing: -0.01em;
    text-wrap: pretty;
  }
  .method-key {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125em 1.5em;
    margin-top: 0.5em;
    padding-top: 0.875em;
    border-top: 1px solid var(--ks-border);
  }
  .method-key div {
    display: flex;
    gap: 0.375em;
  }
  .method-key dt,
  .definitions dt {
    color: var(--ks-text);
    font-weight: 600;
  }
  .definitions {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    gap: 0.375em 1em;
    font-size: 0.875em;
  }
  [role="tablist"] {
    display: flex;
    gap: 0 clamp(0em, 2cqi - 0.5em, 1em);
    border-bottom: 1px solid var(--ks-border);
  }
  button[role="tab"] {
    margin-bottom: -1px;
    padding: 0.625em clamp(0.375em, 2cqi, 0.75em);
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--ks-muted);
  }
  button[role="tab"][aria-selected="true"],
  button[role="tab"][aria-selected="true"]:hover {
    border-bottom-color: var(--ks-accent);
    color: var(--ks-text);
  }
  .panels {
    position: relative;
  }
  /* The results keep their width behind another tab, so that their charts are ready to print. */
  @media screen {
    .inactive {
      height: 0;
      overflow: hidden;
      visibility: hidden;
    }
  }
  @media print {
    [role="tabpanel"]:not(#panel-results) {
      display: none;
    }
    .picker {
      display: none;
    }
  }
  .routine .notes {
    color: var(--ks-muted);
  }
  .metric-choice + details {
    font-size: 0.9375em;
  }
  .metric-choice {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5em 1.25em;
  }
  .metric-choice .hint {
    flex: 1 1 16em;
    padding-bottom: 0.625em;
  }
  .detail-head {
    padding-top: 2em;
    border-top: 1px solid var(--ks-border);
  }
  .check {
    display: flex;
    align-items: center;
    gap: 0.5em;
    width: fit-content;
  }
`;
