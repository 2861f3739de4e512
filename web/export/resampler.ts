import { html, LitElement, nothing, type TemplateResult } from "lit";
import { resample, type Resampling } from "../../wasm/src";
import { byteOrderMark, defaultSampler, resampledRows, samplers } from "../../wasm/src/presentation";
import { alert, isWarning } from "../controls/basics";
import { progressView } from "../controls/progress";
import { Job } from "../state/job";
import type { DataSource } from "../state/outcome";
import { sharedStyles } from "../styles";
import { download, fileName } from "./download";

/** `<ks-resampler>`: saves a table with a sampler's synthetic rows. */
export class ResamplerElement extends LitElement {
  static override styles = sharedStyles;
  static override properties = { source: { attribute: false }, saved: { state: true } };

  source?: DataSource;
  private method = defaultSampler;
  private saved?: { source: DataSource; result: Omit<Resampling, "csv"> };
  private readonly job = new Job({ changed: () => this.requestUpdate(), failed: () => undefined });

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.job.cancel();
  }

  private async save(source: DataSource): Promise<void> {
    const { table, options } = source;
    const { method } = this;
    const kernel = [options.kernel].flat()[0];
    this.saved = undefined;
    const made = await this.job.run((controls) =>
      resample(table, { ...options, method, kernel, ...controls }),
    );
    if (!made) return;
    const { csv, ...result } = made;
    download(new Blob([byteOrderMark, csv], { type: csv.type }), fileName([result.name, method], "csv"));
    this.saved = { source, result };
  }

  override render(): TemplateResult | typeof nothing {
    const { source, job } = this;
    if (!source) return nothing;
    const result = this.saved?.source === source ? this.saved.result : undefined;
    const pick = (event: Event): void => {
      this.method = (event.target as HTMLSelectElement).value;
    };
    const cautions = result?.notes.filter((note) => isWarning(note) || note.code === "feature-space") ?? [];
    return html`<div class="stack">
      <div class="row">
        <select class="small" aria-label="Sampler" @change=${pick}>
          ${samplers.map(({ name, title }) => html`<option value=${name} .selected=${name === this.method}>${title} (${name})</option>`)}
        </select>
        <button class="small" ?disabled=${job.running} @click=${() => this.save(source)}>
          Save resampled rows
        </button>
      </div>
      ${job.running ? progressView("Sampling", job) : alert(job.problem)}
      ${result ? html`<p class="hint" role="status">Saved ${resampledRows(result)}. ${cautions.map(({ message }) => message).join(" ")}</p>` : nothing}
    </div>`;
  }
}

if (!customElements.get("ks-resampler")) customElements.define("ks-resampler", ResamplerElement);
