import { html, nothing } from "lit";
import type { Note } from "../../wasm/src";
import { plural } from "../../wasm/src/presentation";
import { type Content, isWarning, noteList } from "../controls/basics";

/** Book-keeping of the search and the samplers, which asks nothing of the reader. */
const routineCodes = ["skipped-cells", "inseparable-cells", "no-danger-rows", "few-neighbours", "wide-grid"];

/** Warnings stand with the verdict. Of the other notes, the routine ones are folded away. */
export function notesView(notes: Note[]): Content {
  const others = notes.filter((note) => !isWarning(note));
  if (others.length === 0) return nothing;
  const routine = others.filter(({ code }) => routineCodes.includes(code));
  const notable = others.filter((note) => !routine.includes(note));
  const folded = html`<details class="routine">
    <summary class="hint">${plural(routine.length, "routine note")} on this run</summary>
    ${noteList(routine)}
  </details>`;
  if (notable.length === 0) return folded;
  return html`<div class="stack">
    <h3>Notes on this run</h3>
    ${noteList(notable)} ${routine.length > 0 ? folded : nothing}
  </div>`;
}
