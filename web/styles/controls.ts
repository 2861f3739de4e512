import { css } from "lit";

/** Buttons, fields, sliders and folds. */
export const controls = css`
  button,
  select,
  input,
  textarea {
    font: inherit;
    color: inherit;
    accent-color: var(--ks-accent);
  }
  button,
  select,
  textarea,
  input:is([type="text"], [type="number"], [type="search"]) {
    min-height: 2.375em;
    max-width: 100%;
    padding: 0.375em 0.625em;
    border: 1px solid var(--ks-outline);
    border-radius: calc(var(--ks-radius) * 0.75);
    background: var(--ks-background);
  }
  /* The arrow is drawn with gradients, since a strict content security policy forbids data: images. */
  select {
    appearance: none;
    padding-inline-end: 1.875em;
    background:
      linear-gradient(45deg, transparent 50%, var(--ks-muted) 50%) right 1em center / 0.3125em 0.3125em
        no-repeat,
      linear-gradient(135deg, var(--ks-muted) 50%, transparent 50%) right 0.6875em center / 0.3125em 0.3125em
        no-repeat,
      var(--ks-background);
    text-overflow: ellipsis;
  }
  @media (forced-colors: active) {
    select {
      appearance: auto;
    }
  }
  ::placeholder {
    color: var(--ks-muted);
    opacity: 1;
  }
  button {
    padding-inline: 1em;
    border-color: var(--ks-border);
    font-weight: 550;
    cursor: pointer;
  }
  button:hover:enabled {
    border-color: var(--ks-outline);
    background: var(--ks-surface);
  }
  button.primary {
    border-color: transparent;
    background: var(--ks-accent);
    color: var(--ks-background);
  }
  button.primary:hover:enabled {
    background: color-mix(in srgb, var(--ks-accent) 85%, var(--ks-text));
  }
  button.quiet {
    padding-inline: 0.5em;
    border-color: transparent;
    background: none;
    color: var(--ks-accent);
  }
  button.quiet:hover:enabled,
  button[aria-pressed="true"] {
    border-color: transparent;
    background: var(--ks-tint);
    color: var(--ks-accent);
  }
  button.small,
  select.small {
    min-height: 2.125em;
    padding-block: 0.125em;
    font-size: 0.875em;
  }
  :is(button, select, input):disabled {
    opacity: 0.5;
    cursor: not-allowed;
  }
  :focus-visible {
    outline: 2px solid var(--ks-accent);
    outline-offset: 2px;
  }
  [tabindex="-1"]:not(button):focus-visible {
    outline: none;
  }
  input[type="range"] {
    width: 100%;
    height: 1.5em;
    margin: 0;
    cursor: pointer;
  }
  input:is([type="checkbox"], [type="radio"]) {
    flex: none;
    width: 1.0625em;
    height: 1.0625em;
    margin: 0;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.25em;
  }
  .label {
    font-size: 0.875em;
    font-weight: 600;
  }
  summary {
    width: fit-content;
    padding-block: 0.25em;
    border-radius: 2px;
    font-weight: 600;
    cursor: pointer;
  }
  summary::marker {
    color: var(--ks-muted);
    font-size: 0.8em;
  }
  details[open] > summary {
    margin-bottom: 0.625em;
  }
`;
