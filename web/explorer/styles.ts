import { css } from "lit";

export const explorerStyles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  /* The sliders stay in reach while the pictures scroll under them. */
  .sliders {
    position: sticky;
    top: 0;
    z-index: 1;
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
    gap: clamp(0.875em, 4cqi, 2em);
    padding-block: 0.5em;
    border-bottom: 1px solid var(--ks-border);
    background: var(--ks-background);
  }
  .slider {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
  }
  .slider input {
    grid-column: 1 / -1;
    outline-offset: -1px;
    border-radius: var(--ks-radius);
  }
  .slider label {
    overflow: hidden;
    white-space: nowrap;
  }
  .name {
    margin-inline-start: 0.25em;
    font-size: 0.875em;
  }
  .value {
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }
  .legend {
    gap: 0.25em 1.125em;
    padding: 0;
    font-size: 0.875em;
    list-style: none;
  }
  .legend li,
  .switch {
    display: flex;
    align-items: center;
    gap: 0.375em;
  }
  .legend svg {
    flex: none;
  }
  .key {
    justify-content: space-between;
  }
  .switch {
    min-height: 1.75em;
    font-size: 0.875em;
  }
  .spaces,
  .boundaries {
    display: grid;
    gap: 0.75em 1.25em;
  }
  .spaces {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19em), 1fr));
  }
  .boundaries {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 0.75em;
  }
  .methods {
    gap: 0.375em;
  }
  .methods [aria-pressed="true"] {
    border-color: var(--ks-accent);
  }
  h3 {
    margin-top: 0.5em;
  }
  [role="alert"] {
    color: var(--ks-danger);
  }
  @container (min-width: 48em) {
    .boundaries {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
  @container (max-width: 38em) {
    .name {
      font-size: 0;
    }
  }
`;
