import { html, type TemplateResult } from "lit";
import { plural, quoted } from "../../wasm/src/presentation";
import type { InputFile } from "../state/input-file";
import type { Session } from "../state/session";
import { testPairOffer } from "./validation-choices";

function stateOf({ ready, description, job }: InputFile): TemplateResult {
  if (ready && description) {
    return html`<span class="hint"
      >${plural(description.rows, "row")} · class in ${quoted(description.target ?? "")}</span
    >`;
  }
  if (job.running) return html`<span class="hint">Reading…</span>`;
  return html`<span class="hint refusal">${description ? "Needs your attention" : "Cannot be read"}</span>`;
}

export function fileList(session: Session): TemplateResult {
  return html`<ul class="files" aria-label="Files of the study">
      ${session.inputs.map(
        (input) =>
          html`<li>
            <button
              class="card"
              aria-pressed=${input === session.selected}
              @click=${() => session.choose(session, { selected: input })}
            >
              <b>${input.file.name}</b> ${stateOf(input)}
            </button>
            <button
              class="quiet remove"
              aria-label="Remove ${input.file.name}"
              @click=${() => session.remove(input)}
            >
              ×
            </button>
          </li>`,
      )}
    </ul>
    ${testPairOffer(session)}`;
}
