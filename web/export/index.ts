import { css, html, LitElement, nothing, type TemplateResult } from "lit";
import {
  commandLine,
  methodsParagraph,
  type MetricName,
  type OutOfFold,
  type Folds,
  type Report,
  tableChoices,
  tableFormats,
} from "../../wasm/src";
import type { DataSource } from "../state/outcome";
import { sharedStyles } from "../styles";
import { download, fileName } from "./download";
import { foldsFile, predictionsFile, reportFile, textFile } from "./files";
import "./resampler";

const styles = css`
  :host {
    display: block;
    container-type: inline-size;
  }
  .item {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.5em 2em;
    padding-block: 0.875em;
    border-top: 1px solid var(--ks-border);
  }
  .item:first-of-type {
    padding-top: 0;
    border-top: 0;
  }
  h3 {
    font-size: 1em;
  }
  .actions {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
  }
  .text {
    max-height: 12em;
    padding: 0.625em 0.75em;
    overflow: auto;
    border-radius: calc(var(--ks-radius) * 0.75);
    background: var(--ks-surface);
    font-size: 0.875em;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  select {
    width: 17em;
    text-overflow: ellipsis;
  }
  .command {
    font-family: var(--ks-monospace);
    font-size: 0.8125em;
    word-break: break-all;
  }
  @container (min-width: 40em) {
    .item {
      grid-template-columns: 15em minmax(0, 1fr);
    }
  }
  @media print {
    .text {
      max-height: none;
    }
  }
`;

function item(title: string, hint: string, actions: unknown, classes = "no-print"): TemplateResult {
  return html`<div class="item ${classes}" role="group" aria-label=${title}>
    <div>
      <h3>${title}</h3>
      <p class="hint">${hint}</p>
    </div>
    <div class="actions">${actions}</div>
  </div>`;
}

/** `<ks-export>`: the ways to take a report away. Saving the report itself fires `report-saved`. */
export class ExportElement extends LitElement {
  static override styles = [sharedStyles, styles];
  static override properties = {
    report: { attribute: false },
    metric: { attribute: false },
    predictions: { attribute: false },
    source: { attribute: false },
    folds: { attribute: false },
    tableChoice: { state: true },
    copied: { state: true },
  };

  report?: Report;
  metric?: MetricName;
  /** A saved report holds none. */
  predictions?: OutOfFold[];
  folds?: () => Promise<Folds[]>;
  /** The table of the data set on show. A saved report has none. */
  source?: DataSource;
  private tableChoice = "";
  private copied?: { text: string; message: string };

  private saveButton(
    label: string,
    what: string,
    extension: string,
    file: () => Blob | Promise<Blob>,
  ): TemplateResult {
    const { datasets = [], scoreTable } = this.report ?? {};
    const subject = scoreTable?.name ?? (datasets.length === 1 ? datasets[0].name : "study");
    const save = async (): Promise<void> => {
      download(await file(), fileName([subject, what], extension));
      this.dispatchEvent(new Event(`${what}-saved`));
    };
    return html`<button class="small" @click=${save}>${label}</button>`;
  }

  private async copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.copied = { text, message: "Copied." };
    } catch {
      this.copied = { text, message: "This browser did not allow copying. Select the text and copy it." };
    }
  }

  private copyable(name: string, text: string, more: unknown = nothing): TemplateResult {
    return html`<div
        class="text ${name}"
        role="group"
        aria-label="Text of the ${name}"
        tabindex="0"
        .textContent=${text}
      ></div>
      <div class="row no-print">
        <button class="small" @click=${() => this.copy(text)}>Copy ${name}</button>
        ${more}
        <span class="hint" role="status">${this.copied?.text === text ? this.copied.message : ""}</span>
      </div>`;
  }

  private tables(report: Report): TemplateResult {
    const choices = tableChoices(report, this.metric);
    const picked = choices.find(({ name }) => name === this.tableChoice) ?? choices[0];
    const pick = (event: Event): void => {
      this.tableChoice = (event.target as HTMLSelectElement).value;
    };
    const options = choices.map(
      ({ name }) => html`<option value=${name} .selected=${name === picked.name}>${name}</option>`,
    );
    return html`<div class="row">
      <select class="small" aria-label="Tables to save" @change=${pick}>
        ${options}
      </select>
      <div class="row">
        ${tableFormats.map(({ name, extension, write }) =>
          this.saveButton(name, picked.id, extension, () => textFile(write(picked.tables))),
        )}
      </div>
    </div>`;
  }

  private outOfFold({ datasets }: Report): TemplateResult | typeof nothing {
    if (datasets.length === 0) return nothing;
    const predictions = datasets.flatMap(
      ({ name }) => this.predictions?.find((each) => each.dataset === name) ?? [],
    );
    const action =
      predictions.length > 0
        ? html`<div class="row">
            ${this.saveButton("Save predictions", "predictions", "csv", () => predictionsFile(predictions))}
            ${this.saveButton("Save folds", "folds", "csv", async () => foldsFile((await this.folds?.()) ?? []))}
          </div>`
        : html`<p class="hint">A saved report holds no rows. Run the comparison again to get them.</p>`;
    return item(
      "Predictions and folds",
      "Each row's out-of-fold prediction from every method, and the folds to test your own method on, as CSV.",
      action,
    );
  }

  override render(): TemplateResult | typeof nothing {
    const { report } = this;
    if (!report) return nothing;
    const paragraph = methodsParagraph(report);
    const saveReport = html`<div>
      ${this.saveButton("Save report", "report", "json", () => reportFile(report))}
    </div>`;
    const saveParagraph = this.saveButton("Save paragraph", "methods", "txt", () => textFile(paragraph));
    return html`${[
      item("Report", "Every result, as JSON. Drop it on this page to open it again.", saveReport),
      item("Tables", "For a spreadsheet, a web page or a paper.", this.tables(report)),
      this.outOfFold(report),
      this.source
        ? item(
            "Resampled rows",
            `The rows of ${this.source.table.name} with synthetic ones, as CSV, to train another program on.`,
            html`<ks-resampler .source=${this.source}></ks-resampler>`,
          )
        : nothing,
      item(
        "Methods paragraph",
        "The settings and references, to adapt for a paper.",
        this.copyable("paragraph", paragraph, saveParagraph),
        "",
      ),
      item(
        "Command line",
        "Repeats this run on the same files.",
        this.copyable("command", commandLine(report)),
        "",
      ),
    ]}`;
  }
}

if (!customElements.get("ks-export")) customElements.define("ks-export", ExportElement);
