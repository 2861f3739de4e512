import { html, nothing, type TemplateResult } from "lit";
import type { Report } from "../../wasm/src";
import {
  kernelsUsed,
  plural,
  quoted,
  unfinishedSentences,
  verdictParts,
  withThousands,
} from "../../wasm/src/presentation";
import { alert, type Content, isWarning } from "../controls/basics";
import { inPageWords } from "../controls/page-words";
import { explorer, exports } from "../controls/lazy-parts";
import { progressView } from "../controls/progress";
import { titleBar } from "../controls/title-bar";
import { modelTab } from "../model/model-tab";
import type { InputFile } from "../state/input-file";
import type { Outcome, Tab } from "../state/outcome";
import type { Session } from "../state/session";
import { methodKey } from "./glossary";
import { leakOffer } from "./leak-offer";
import { datasetPicker } from "./pickers";
import { resultsTab } from "./results-tab";
import { tabList, tabPanel } from "./tabs";
import { verdictView } from "./verdict-view";

function titleOf({ datasets, scoreTable }: Report): [title: string, facts: string] {
  if (scoreTable) {
    const { name, methods, rows } = scoreTable;
    return [name, `Scores of ${plural(methods.length, "method")} on ${plural(rows.length, "data set")}`];
  }
  const [{ name, sheet, rows, target, positive, classes, methods }] = datasets;
  const facts = (...parts: string[]): string => [...parts, ...kernelsUsed(datasets[0])].join(" · ");
  if (datasets.length > 1) {
    return [
      `A study of ${datasets.length} data sets`,
      facts(`${plural(Object.keys(methods).length, "method")} on each`),
    ];
  }
  const aim =
    positive === null
      ? `${classes.length} classes`
      : `${withThousands(classes[1].count)} are ${quoted(positive)}`;
  const place = sheet === undefined ? [] : [`Sheet ${quoted(sheet)}`];
  return [name, facts(...place, plural(rows, "row"), `class in ${quoted(target)}`, aim)];
}

function reportVerdict(session: Session, outcome: Outcome): TemplateResult {
  const parts = verdictParts(outcome.report, outcome.metric);
  return verdictView(parts, "Verdict", {
    remedy: leakOffer(session, outcome),
    footing: methodKey(outcome.report, parts),
  });
}

/** The files that were left out, and any warnings that no verdict is there to give. */
function caveats({ configuration }: Session, { report }: Outcome): Content {
  const lines = report.failures.map(
    ({ name, message }) => html`<p><b>${name}</b> was left out. ${inPageWords(message)}</p>`,
  );
  for (const { name, notes } of configuration.views.has("verdict") ? [] : report.datasets) {
    for (const { message } of notes.filter(isWarning))
      lines.push(html`<p><b>Check ${name}.</b> ${inPageWords(message)}</p>`);
  }
  return lines.length > 0 ? html`<div class="notice caution stack">${lines}</div>` : nothing;
}

function howFar({ datasets, failures, settings, unfinished = [], unfinishedMethods }: Report): string {
  const [done, left, things] = unfinishedMethods
    ? [settings?.methods.length ?? 0, unfinishedMethods.length, "methods"]
    : [datasets.length, failures.length + unfinished.length, "data sets"];
  return `${done} of ${done + left} ${things} finished`;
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
  export: (session, outcome) => exports(outcome, () => session.choose(outcome, { unsaved: false })),
};

function waysBack(session: Session, { inputs }: Outcome): Content {
  const {
    otherInputs,
    configuration: { views },
  } = session;
  if (!views.has("preview") && !views.has("settings")) return nothing;
  const way = (label: string, to: InputFile[]): Content =>
    to.length > 0
      ? html`<button class="small" @click=${() => session.returnTo(to)}>${label}</button>`
      : nothing;
  const others = otherInputs.length === 1 ? otherInputs[0].file.name : "the new study";
  return html`${way(`Back to ${others}`, otherInputs)} ${way("Change data or settings", inputs)}`;
}

export function resultsView(session: Session, outcome: Outcome): TemplateResult {
  const { comparing, configuration } = session;
  const { views } = configuration;
  // A verdict on the quick methods alone would only be taken back.
  const awaitsMethods = comparing.running && outcome.report.unfinishedMethods !== undefined;
  const tabs = tabsFor(session, outcome);
  const current = tabs.includes(outcome.tab) ? outcome.tab : tabs[0];
  const panel = (tab: Tab): TemplateResult =>
    tabPanel(tab, current, tab === current || tab === "results" ? panels[tab](session, outcome) : nothing);
  return html`<div class="screen">
    ${titleBar(session, ...titleOf(outcome.report), waysBack(session, outcome))}
    ${comparing.running ? progressView(howFar(outcome.report), comparing) : unfinishedSentences(outcome.report).map((line) => html`<p class="notice caution">${line}</p>`)}
    ${alert(comparing.problem)}
    ${views.has("verdict") && !awaitsMethods ? reportVerdict(session, outcome) : nothing}
    ${caveats(session, outcome)}
    ${tabs.length > 1 ? tabList(tabs, current, (tab) => session.choose(outcome, { tab })) : nothing}
    <div class="panels">${tabs.map(panel)}</div>
  </div>`;
}
