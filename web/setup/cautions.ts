import { html, nothing, type TemplateResult } from "lit";
import type { Description, Note } from "../../wasm/src";
import { listed } from "../../wasm/src/presentation";
import { type Content, isWarning } from "../controls/basics";
import { inPageWords } from "../controls/page-words";
import type { InputFile } from "../state/input-file";
import { withoutColumns, withTime } from "../state/roles";

/** "Leave out …", naming the columns if they are few. */
export function leaveOutLabel(columns: string[]): string {
  return `Leave out ${columns.length > 3 ? `these ${columns.length} columns` : listed(columns)}`;
}

function remedy({ form }: InputFile, description: Description, { columns, timeColumn }: Note): Content {
  if (timeColumn !== undefined) {
    const inOrder = (): void => form.replace(withTime(form.options, description, timeColumn));
    return html`<div class="row"><button @click=${inOrder}>Validate in time order</button></div>`;
  }
  if (!columns) return nothing;
  const leaveOut = (): void => form.replace(withoutColumns(form.options, description, columns));
  return html`<div class="row"><button @click=${leaveOut}>${leaveOutLabel(columns)}</button></div>`;
}

/** What would put a run's result in doubt, each with the click that mends it. */
export function cautions(input: InputFile, description: Description): TemplateResult[] {
  return description.notes.filter(isWarning).map(
    (note) =>
      html`<div class="notice caution stack">
        <p>${inPageWords(note.message)}</p>
        ${remedy(input, description, note)}
      </div>`,
  );
}
