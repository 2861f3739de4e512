// Everything after the first screen, loaded together with the library when the first file comes.
import { html, type TemplateResult } from "lit";
import { verdict } from "../wasm/src";
import { titleBar } from "./controls/title-bar";
import { modelView } from "./model/model-view";
import { modelStyles } from "./model/styles";
import { resultsView } from "./results/results-view";
import { resultsStyles } from "./results/styles";
import { setupView } from "./setup/setup-view";
import { setupStyles } from "./setup/styles";
import type { Session } from "./state/session";
import { tables } from "./styles/tables";
import { workbenchParts } from "./styles/workbench";

export { openAuthorData, openFiles, runSample } from "./state/opening";
export { Session } from "./state/session";

export const styles = [workbenchParts, tables, setupStyles, resultsStyles, modelStyles];

export function view(session: Session): TemplateResult {
  const { stage, outcome, opened } = session;
  if (stage === "results" && outcome) return resultsView(session, outcome);
  if (stage !== "model" || !opened) return setupView(session);
  return html`<div class="screen">
    ${titleBar(session, opened.model.name, "A saved model")} ${modelView(session, opened)}
  </div>`;
}

/** What a screen reader says when the state changes. */
export function status(session: Session): string {
  const { stage, outcome, comparing } = session;
  if (comparing.running) return "Comparing.";
  if (session.working) return "Working.";
  if (stage === "setup") return session.canCompare ? "Ready to compare." : "";
  const bench = session.benchOnShow;
  if (bench) return bench.scored ? "The rows are scored." : "The model is ready.";
  return stage === "results" && outcome ? verdict(outcome.report, outcome.metric)[0] : "";
}
