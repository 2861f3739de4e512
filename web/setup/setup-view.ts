import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { plural } from "../../wasm/src/presentation";
import { alert, type Content } from "../controls/basics";
import { fileButton } from "../controls/file-picker";
import { explorer } from "../controls/lazy-parts";
import { progressView } from "../controls/progress";
import { settingsView } from "../controls/settings";
import { titleBar } from "../controls/title-bar";
import type { InputFile } from "../state/input-file";
import { openFiles } from "../state/opening";
import type { Session } from "../state/session";
import { fileList } from "./file-list";
import { filePreview, sizeOf } from "./file-preview";
import { runBar } from "./run-bar";

function heading(session: Session): TemplateResult {
  const { inputs, outcome, configuration } = session;
  const actions = html`${
    outcome
      ? html`<button class="small" @click=${() => session.go("results")}>Back to the results</button>`
      : nothing
  }
  ${
    configuration.views.has("input")
      ? fileButton(
          session.awaitsAnotherFile ? "Open another file" : "Add files",
          "small",
          (files) => void openFiles(session, files),
        )
      : nothing
  }`;
  return inputs.length === 1
    ? titleBar(session, inputs[0].file.name, sizeOf(inputs[0]), actions)
    : titleBar(session, `A study of ${plural(inputs.length, "file")}`, "Choose a file to check it.", actions);
}

function explorerAlone({ settings }: Session, input: InputFile): Content {
  const { table, ready, options } = input;
  return table && ready ? explorer({ table, options: { ...settings.options, ...options } }) : nothing;
}

export function setupView(session: Session): TemplateResult {
  const { inputs, selected, comparing, showsComparison } = session;
  const { views } = session.configuration;
  if (comparing.running) {
    return html`<div class="screen">
      ${heading(session)} ${progressView("Comparing", comparing)}
      <p class="hint">
        Each method is tuned on one part of the rows and tested on the rest, fold by fold. You can work in
        another tab, as long as this one stays open.
      </p>
    </div>`;
  }
  const file = (input: InputFile): TemplateResult =>
    html`${views.has("preview") ? filePreview(session, input) : alert(input.problem)}
    ${!showsComparison && views.has("explorer") ? explorerAlone(session, input) : nothing}`;
  return html`<div class="screen">
    ${views.has("input") || views.has("preview") || showsComparison ? heading(session) : nothing}
    ${inputs.length > 1 ? fileList(session) : nothing} ${selected ? keyed(selected, file(selected)) : nothing}
    ${views.has("settings") ? settingsView(session.settings) : nothing}
    ${showsComparison ? runBar(session) : nothing}
  </div>`;
}
