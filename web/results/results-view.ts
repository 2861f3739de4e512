import { html, nothing, type TemplateResult } from "lit";
import { type Report, verdict } from "../../wasm/src";
import { plural, quoted, withThousands } from "../../wasm/src/presentation";
import { alert, type Content, isWarning } from "../controls/basics";
import { explorer, exports } from "../controls/lazy-parts";
import { progressView } from "../controls/progress";
import { titleBar } from "../controls/title-bar";
import { modelTab } from "../model/model-tab";
import type { Outcome, Tab } from "../state/outcome";
import type { Session } from "../state/session";
import { methodKey } from "./glossary";
import { datasetPicker } from "./pickers";
import { resultsTab } from "./results-tab";
import { tabList, tabPanel } from "./tabs";
import { verdictView } from "./verdict-view";

function titleOf({ datasets, scoreTable }: Report): [title: string, facts: string] {
  if (scoreTable) {
    const { name, methods, rows } = scoreTable;
    return [name, `Scores of ${plural(methods.length, "method")} on ${plural(rows.length, "data set")}`];
  }
  const [{ name, rows, target, positive, classes, methods }] = datasets;
  if (datasets.length > 1) {
    return [
      `A study of ${datasets.length} data sets`,
      `${plural(Object.keys(methods).length, "method")} on each`,
    ];
  }
  const aim =
    positive === null
      ? `${classes.length} classes`
      : `${withThousands(classes[1].count)} are ${quoted(positive)}`;
  return [name, `${plural(rows, "row")} · class in ${quoted(target)} · ${aim}`];
}

/** What the reader must know before believing the verdict: it covers less than was asked, or may rest on a leak. */
function caveats({ comparing, configuration }: Session, { report, stoppedAmong }: Outcome): Content {
  const lines = report.failures.map(
    ({ name, message }) => html`<p><b>${name}</b> was left out. ${message}</p>`,
  );
  if (stoppedAmong && !comparing.running) {
    lines.unshift(
      html`<p>
        <b>Stopped early.</b> These results cover ${report.datasets.length} of ${stoppedAmong} files.
      </p>`,
    );
  }
  // The verdict holds these itself.
  for (const { name, notes } of configuration.views.has("verdict") ? [] : report.datasets) {
    for (const { message } of notes.filter(isWarning))
      lines.push(html`<p><b>Check ${name}.</b> ${message}</p>`);
  }
  return lines.length > 0 ? html`<div class="notice caution stack">${lines}</div>` : nothing;
}

function tabsFor({ configuration: { views }, comparing }: Session, outcome: Outcome): Tab[] {
  const hasData = outcome.source !== undefined;
  const wanted: Record<Tab, boolean> = {
    results: views.has("tables") || views.has("pictures"),
    explorer: views.has("explorer") && hasData && !comparing.running,
    model: views.has("model") && hasData && !comparing.running,
    export: views.has("export") && !comparing.running,
  };
  return (Object.keys(wanted) as Tab[]).filter((tab) => wanted[tab]);
}

function explorerTab(session: Session, outcome: Outcome): TemplateResult {
  const { source, dataset } = outcome;
  const twoClasses = html`<p class="notice">
    The explorer draws one class against the rest. Choose a class to find under “Change data or settings”, and
    compare again.
  </p>`;
  return html`<div class="stack">
    ${datasetPicker(session, outcome, "Data set to explore")}
    ${source && dataset?.positive !== null ? explorer(source) : twoClasses}
  </div>`;
}

const panels: Record<Tab, (session: Session, outcome: Outcome) => TemplateResult> = {
  results: resultsTab,
  explorer: explorerTab,
  model: modelTab,
  export: (_, outcome) => exports(outcome),
};

export function resultsView(session: Session, outcome: Outcome): TemplateResult {
  const { comparing, inputs, configuration } = session;
  const { views } = configuration;
  const tabs = tabsFor(session, outcome);
  const current = tabs.includes(outcome.tab) ? outcome.tab : tabs[0];
  const canChange = inputs.length > 0 && (views.has("preview") || views.has("settings"));
  const change = html`<button class="small" @click=${() => session.go("setup")}>
    Change data or settings
  </button>`;
  const panel = (tab: Tab): TemplateResult =>
    tabPanel(tab, current, tab === current || tab === "results" ? panels[tab](session, outcome) : nothing);
  return html`<div class="screen">
    ${titleBar(session, ...titleOf(outcome.report), canChange ? change : nothing)}
    ${comparing.running ? progressView(`${outcome.report.datasets.length} of ${inputs.length} data sets finished`, comparing) : nothing}
    ${alert(comparing.problem)}
    ${views.has("verdict") ? verdictView(verdict(outcome.report, outcome.metric), "Verdict", methodKey(outcome.report)) : nothing}
    ${caveats(session, outcome)}
    ${tabs.length > 1 ? tabList(tabs, current, (tab) => session.choose(outcome, { tab })) : nothing}
    <div class="panels">${tabs.map(panel)}</div>
  </div>`;
}
