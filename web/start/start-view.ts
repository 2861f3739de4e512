import { html, nothing, type TemplateResult } from "lit";
import { fileButton } from "../controls/file-picker";
import { icon } from "../controls/icons";
import { settingsView } from "../controls/settings";
import { pastedFile } from "../element/intake";
import { samples } from "../samples";
import type { Shell } from "../state/shell";
import { emblem } from "./emblem";

function pasteBox(shell: Shell): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const { value } = (event.target as HTMLFormElement).elements.namedItem("table") as HTMLTextAreaElement;
    shell.openFiles([pastedFile(value)]);
  };
  return html`<details class="paste">
    <summary>or paste a table</summary>
    <form class="stack" @submit=${submit}>
      <textarea
        name="table"
        rows="5"
        required
        spellcheck="false"
        aria-label="Table to paste"
        placeholder="Copy the cells in your spreadsheet, with their headings, and paste them here."
      ></textarea>
      <div><button>Use this table</button></div>
    </form>
  </details>`;
}

function dropZone(shell: Shell): TemplateResult {
  return html`<div class="drop-zone">
    ${emblem}
    <p class="drop-title">Drop a table here</p>
    <p class="hint">CSV, Excel, Parquet or ARFF, with one row for each case and a column for its class.</p>
    ${fileButton("Choose files", "primary", (files) => shell.openFiles(files))} ${pasteBox(shell)}
  </div>`;
}

function sampleList(shell: Shell): TemplateResult {
  return html`<section class="stack" aria-labelledby="samples-title">
    <h3 id="samples-title">No file at hand? Try a sample</h3>
    <div class="samples">
      ${samples.map(
        (sample) =>
          html`<button class="card" @click=${() => shell.runSample(sample.files())}>
            <b>${sample.title}</b> <span class="hint">${sample.description}</span>
          </button>`,
      )}
    </div>
  </section>`;
}

export function startView(shell: Shell): TemplateResult {
  const { session } = shell;
  return html`<div class="start">
    ${
      session?.outcome
        ? html`<div class="way-back">
            <button class="quiet small" @click=${() => session.go("results")}>
              ${icon("back")} Back to the results
            </button>
          </div>`
        : nothing
    }
    <div class="pitch">
      <h2 tabindex="-1" data-lead>Which model finds your rare class best?</h2>
      <p class="lede">
        Test kernel machines against logistic regression and boosted trees, and keep the one that wins.
      </p>
      <p class="privacy">${icon("lock")} Your data stays on this machine. Nothing is uploaded.</p>
    </div>
    <div class="stack">
      ${dropZone(shell)}
      <p class="hint aside">
        Several tables make a study. You can also drop a saved report, a saved model, or a table of scores to
        rank.
      </p>
    </div>
    ${sampleList(shell)} ${shell.configuration.views.has("settings") ? settingsView(shell.settings) : nothing}
  </div>`;
}

export function consentView(shell: Shell): TemplateResult {
  const sites = shell.configuration.foreignSites.join(", ");
  return html`<div class="notice stack">
    <h2>Open data from another site?</h2>
    <p>
      This link asks to fetch files from <b>${sites}</b>. That site will see your request, and it decides what
      is shown here. None of your own data is sent.
    </p>
    <div class="row">
      <button class="primary" @click=${() => shell.answerConsent(true)}>Fetch the files</button>
      <button @click=${() => shell.answerConsent(false)}>No, start empty</button>
    </div>
  </div>`;
}
