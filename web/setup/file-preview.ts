import { html, noChange, nothing, type TemplateResult } from "lit";
import { type Description, looksLikeScores, type Table } from "../../wasm/src";
import { plural } from "../../wasm/src/presentation";
import { alert, type Content, isWarning, noteList } from "../controls/basics";
import { readingOptions } from "../controls/reading-options";
import type { InputFile } from "../state/input-file";
import type { Session } from "../state/session";
import { cautions } from "./cautions";
import { classBalance } from "./class-balance";
import { blankClassQuestion, classPickers, classQuestion, smallClassChoice } from "./class-choices";
import { classEditor } from "./class-editor";
import { columnTable } from "./column-table";
import { testFileChoice, testFileRefusal } from "./validation-choices";

export function sizeOf({ table }: InputFile): string {
  return table ? `${plural(table.rows, "row")} · ${plural(table.columns.length, "column")}` : "";
}

function problemView(input: InputFile, description: Description): Content {
  const { problem } = input;
  if (problem?.code === "ambiguous-target") return classQuestion(input, description);
  if (problem?.code === "small-class") return smallClassChoice(input, description, problem);
  if (problem?.code === "blank-class") return blankClassQuestion(input, problem);
  return problem?.details?.testFile === undefined ? alert(problem) : testFileRefusal(input, problem);
}

function scoresOffer(session: Session, table: Table): TemplateResult {
  return html`<p class="hint">
    Does each row hold one data set's scores, with a column for each method?
    <button class="quiet" @click=${() => session.rankScores(table)}>Rank it as a table of scores</button>
  </p>`;
}

export function filePreview(session: Session, input: InputFile): TemplateResult | typeof noChange {
  const { table, description, form, job, problem } = input;
  // Drawing the old description while the new one is worked out would undo the reader's choice for a moment.
  if (description && job.running) return noChange;
  if (!table || !description) {
    return job.running
      ? html`<progress aria-label="Reading ${input.file.name}" value=${job.progress.fraction}></progress>`
      : html`${alert(problem)} ${readingOptions(form, true, input)}`;
  }
  const doubtsReading = problem?.code === "ambiguous-number" || problem?.code === "ambiguous-date";
  return html`${problemView(input, description)} ${cautions(input, description)}
    <section class="panel classes" aria-label="Classes">
      ${classPickers(input, description)} ${classBalance(description)} ${classEditor(input, description)}
    </section>
    ${testFileChoice(session, input, description)}
    <section class="stack" aria-label="Columns">
      ${columnTable(session, input, table, description)}
      ${noteList(description.notes.filter((note) => !isWarning(note)))}
      ${description.target === undefined || looksLikeScores(table) ? scoresOffer(session, table) : nothing}
    </section>
    ${readingOptions(form, doubtsReading || table.sheets.length > 1, input)}`;
}
