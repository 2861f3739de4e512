import { html, noChange, nothing, type TemplateResult } from "lit";
import { reasonsTable, type SavedModel } from "../../wasm/src";
import { joined, plural, quoted, withThousands } from "../../wasm/src/presentation";
import { alert, type Content, isWarning, noteList } from "../controls/basics";
import { fileButton } from "../controls/file-picker";
import { progressView } from "../controls/progress";
import { readingOptions } from "../controls/reading-options";
import { resultTable } from "../controls/result-table";
import { download, fileName } from "../export/download";
import { evaluationView } from "./evaluation-view";
import type { ModelBench, Scored } from "../state/model-bench";
import { openFiles } from "../state/opening";
import type { Session } from "../state/session";

const mostColumnsOnShow = 30;

function scoredView(
  session: Session,
  bench: ModelBench,
  { classes }: SavedModel,
  file: File,
  scored: Scored,
): TemplateResult {
  const { rows, counts, evaluation, highest, notes, csv } = scored;
  const tally = classes.map(({ label }, index) => `${withThousands(counts[index])} ${quoted(label)}`);
  const name = fileName([file.name.replace(/\.\w+$/, ""), "scored"], "csv");
  const save = (): void => {
    download(csv, name);
    session.choose(scored, { saved: true });
  };
  return html`<div class="panel section-head">
      <div>
        <h4>${file.name}: ${plural(rows, "row")} scored</h4>
        <p>Predicted: ${joined(tally)}.</p>
      </div>
      <button class="primary" @click=${save}>Save the scored rows</button>
    </div>
    ${notes.filter(isWarning).map(({ message }) => html`<p class="notice caution">${message}</p>`)}
    ${noteList(notes.filter((note) => !isWarning(note)))}
    <div class="sections">
      ${highest.length > 0 ? resultTable(reasonsTable(highest)) : nothing}
      ${evaluation ? evaluationView(session, bench, file, evaluation) : nothing}
    </div>`;
}

function refusalView(bench: ModelBench): Content {
  const { problem } = bench.scoring;
  if (!problem?.details?.forceable) return alert(problem);
  // The last line names the option, for which the button stands.
  const faults = problem.message.split("\n").slice(0, -1);
  return html`${faults.map((message) => alert({ ...problem, message }))}
    <div class="no-print"><button @click=${() => bench.scoreAnyway()}>Score anyway</button></div>`;
}

function reasonsSwitch(bench: ModelBench): TemplateResult {
  const isOn = bench.why !== undefined;
  return html`<label class="check no-print">
    <input type="checkbox" .checked=${isOn} @change=${() => bench.giveReasons(!isOn)} />
    Say why: add the columns that moved each row's score most
  </label>`;
}

function columnList({ columns }: SavedModel): TemplateResult {
  return html`<details ?open=${columns.length <= mostColumnsOnShow || noChange}>
    <summary>${plural(columns.length, "column")} that the model needs</summary>
    <p class="hint names" role="group" aria-label="Columns that the model needs" tabindex="0">
      ${columns.map(({ name }) => `"${name}"`).join(", ")}
    </p>
  </details>`;
}

export function scoringView(session: Session, bench: ModelBench, model: SavedModel): TemplateResult {
  const { scoring, scored, newRows, reading } = bench;
  const takesFiles = session.configuration.views.has("input");
  if (!takesFiles && !newRows) return columnList(model);
  return html`<div class="stack">
    <h3>Score new rows</h3>
    <div class="drop-zone compact no-print" ?hidden=${!takesFiles}>
      <p><b>Drop a table of new rows here</b></p>
      <p class="hint">It needs the columns below, in any order. Other columns pass through.</p>
      ${fileButton("Choose a file", "", (files) => void openFiles(session, files))}
    </div>
    ${columnList(model)} ${newRows ? reasonsSwitch(bench) : nothing}
    ${scoring.running ? progressView("Scoring", scoring) : refusalView(bench)}
    ${newRows && scored ? scoredView(session, bench, model, newRows, scored) : nothing}
    ${newRows ? readingOptions(reading, scoring.problem?.code.startsWith("ambiguous") ?? false) : nothing}
  </div>`;
}
