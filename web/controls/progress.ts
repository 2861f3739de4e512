import { html, type TemplateResult } from "lit";
import { duration } from "../../wasm/src/presentation";
import type { Job } from "../state/job";

export function progressView(title: string, job: Job): TemplateResult {
  const { fraction, secondsLeft } = job.progress;
  const left = typeof secondsLeft === "number" ? ` · ${duration(secondsLeft)} left` : "";
  return html`<div class="progress no-print">
    <p><b>${title}</b> <span class="muted">· ${Math.floor(100 * fraction)}%${left}</span></p>
    <progress aria-label=${title} value=${fraction}></progress>
    <button @click=${() => job.cancel()}>Cancel</button>
  </div>`;
}
