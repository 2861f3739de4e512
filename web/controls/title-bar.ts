import { html, nothing, type TemplateResult } from "lit";
import type { Session } from "../state/session";
import type { Content } from "./basics";

export function titleBar(
  session: Session,
  title: string,
  facts: string,
  actions: Content = nothing,
): TemplateResult {
  const restart = html`<button class="small" @click=${() => session.startAgain()}>Start again</button>`;
  const canRestart = session.configuration.views.has("input");
  return html`<div class="title-bar">
    <div>
      <h2 tabindex="-1" data-lead>${title}</h2>
      <p class="muted">${facts}</p>
    </div>
    ${
      session.comparing.running
        ? nothing
        : html`<div class="row no-print">${actions} ${canRestart ? restart : nothing}</div>`
    }
  </div>`;
}
