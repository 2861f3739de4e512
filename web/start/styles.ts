import { css } from "lit";

export const startStyles = css`
  .start {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1.875em;
    width: min(100%, 50em);
    margin-inline: auto;
  }
  .way-back {
    margin-bottom: -1.25em;
  }
  .pitch {
    display: grid;
    justify-items: center;
    gap: 0.75em;
    text-align: center;
    text-wrap: balance;
  }
  .pitch h2 {
    max-width: 17em;
    font-size: var(--ks-headline-size);
    font-weight: 700;
    line-height: 1.15;
    letter-spacing: -0.022em;
  }
  .lede {
    color: var(--ks-muted);
    font-size: 1.0625em;
  }
  .privacy {
    font-size: 0.9375em;
    font-weight: 550;
  }
  .privacy .icon {
    color: var(--ks-series-3);
  }
  .emblem {
    width: 9em;
    margin-bottom: 0.375em;
    fill: var(--ks-outline);
  }
  .emblem .rare {
    fill: var(--ks-series-2);
  }
  .emblem .boundary {
    fill: var(--ks-background);
    stroke: var(--ks-accent);
    stroke-width: 1.5;
  }
  .paste {
    width: min(100%, 34em);
  }
  .paste summary {
    margin-inline: auto;
    color: var(--ks-accent);
    font-size: 0.875em;
    font-weight: 550;
    list-style: none;
  }
  .paste summary:hover {
    text-decoration: underline;
  }
  .paste textarea {
    font-size: 0.875em;
    resize: vertical;
  }
  .aside {
    margin-inline: auto;
    text-align: center;
    text-wrap: balance;
  }
  .samples {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 12em), 1fr));
    gap: 0.75em;
  }
  .samples b {
    color: var(--ks-accent);
  }
`;
