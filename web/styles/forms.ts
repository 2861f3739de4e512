import { css } from "lit";

/** The settings, and any other group of options. */
export const forms = css`
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 12.5em), 1fr));
    gap: 1.125em 1.25em;
  }
  .field > :is(input, select) {
    width: 100%;
  }
  .field > .hint {
    font-size: 0.8125em;
    line-height: 1.4;
  }
  .hint.refusal {
    color: var(--ks-danger);
  }
  input[type="text"][aria-invalid="true"] {
    border-color: var(--ks-danger);
  }
  summary > .hint {
    margin-inline-start: 0.5em;
    overflow-wrap: anywhere;
  }
  .settings > .row {
    margin-bottom: 1em;
  }
  .settings .section {
    padding: 0.375em 0 0.375em 1em;
    border-top: 1px solid var(--ks-border);
  }
  .settings .section[open] {
    padding-bottom: 1.25em;
  }
  .settings .section > summary {
    font-size: 0.9375em;
  }
  .checklist {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.875em 1.5em;
  }
  .checklist label {
    display: flex;
    gap: 0.625em;
    font-size: 0.9375em;
    line-height: 1.4;
    cursor: pointer;
  }
  .checklist input {
    margin-top: 0.15em;
  }
  .checklist .hint {
    display: block;
  }
  .checklists {
    display: grid;
    gap: 1.5em;
  }
  .checklist legend {
    margin-bottom: 0.625em;
  }
`;
