import { html, nothing, type TemplateResult } from "lit";
import { evaluationTable, type SavedModel } from "../../wasm/src";
import { joined, listed, plural, quoted, withThousands } from "../../wasm/src/presentation";
import { alert, noteList } from "../controls/basics";
import { fileButton } from "../controls/file-picker";
import { progressView } from "../controls/progress";
import { readingOptions } from "../controls/reading-options";
import { resultTable } from "../controls/result-table";
import { download, fileName } from "../export/download";
import type { ModelBench, Scored } from "../state/model-bench";
import { openFiles } from "../state/opening";
import type { Session } from "../state/session";

function scoredView({ classes }: SavedModel, file: File, scored: Scored): TemplateResult {
  const { rows, counts, evaluation, notes, csv } = scored;
  const tally = classes.map(({ label }, index) => `${withThousands(counts[index])} ${quoted(label)}`);
  const name = fileName([file.name.replace(/\.\w+$/, ""), "scored"], "csv");
  return html`<div class="panel section-head">
      <div>
        <h4>${file.name}: ${plural(rows, "row")} scored</h4>
        <p>Predicted: ${joined(tally)}.</p>
      </div>
      <button class="primary" @click=${() => download(csv, name)}>Save the scored rows</button>
    </div>
    ${noteList(notes)} ${evaluation ? resultTable(evaluationTable(evaluation)) : nothing}`;
}

export function scoringView(session: Session, bench: ModelBench, model: SavedModel): TemplateResult {
  const { scoring, scored, newRows, reading } = bench;
  const columns = listed(model.columns.map(({ name }) => name));
  return html`<div class="stack">
    <h3>Score new rows</h3>
    <div class="drop-zone compact no-print" ?hidden=${!session.configuration.views.has("input")}>
      <p><b>Drop a table of new rows here</b></p>
      <p class="hint">It needs the columns ${columns}, in any order. Other columns pass through.</p>
      ${fileButton("Choose a file", "", (files) => void openFiles(session, files))}
    </div>
    ${scoring.running ? progressView("Scoring", scoring) : alert(scoring.problem)}
    ${newRows && scored ? scoredView(model, newRows, scored) : nothing}
    ${newRows ? readingOptions(reading, undefined, false) : nothing}
  </div>`;
}
