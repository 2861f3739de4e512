import { css } from "lit";

export const modelStyles = css`
  .readings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8em, 1fr));
    gap: 0.75em 1.25em;
  }
  .readings dt {
    color: var(--ks-muted);
    font-size: 0.875em;
  }
  .readings dd {
    font-size: 1.375em;
    font-weight: 650;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
  }
  .slider-ends {
    display: flex;
    justify-content: space-between;
    margin-bottom: 1em;
  }
  .method-buttons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(9em, 30cqi, 14em), 1fr));
    gap: 0.75em;
  }
  .method-buttons b {
    color: var(--ks-accent);
  }
  .method-buttons .tag {
    font-size: 0.875em;
  }
  .panel ~ .sections {
    margin-top: 1em;
  }
  .names {
    max-height: 12em;
    overflow-y: auto;
  }
  .drop-zone.compact {
    padding-block: 1.25em;
  }
`;
