import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Note } from "../../wasm/src";
import { inPageWords } from "./page-words";

export type Content = TemplateResult | typeof nothing;

/** A value, and the words that stand for it. */
export type Choice<T extends string = string> = readonly [value: T, label: string];

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export function choiceOptions(choices: Choice[], current: string): TemplateResult[] {
  return choices.map(
    ([value, label]) => html`<option value=${value} .selected=${live(value === current)}>${label}</option>`,
  );
}

export function picker<T extends string>(
  label: string,
  choices: Choice<T>[],
  current: T,
  onPick: (value: T) => void,
): TemplateResult {
  const id = label.replaceAll(" ", "-");
  return html`<div class="field picker">
    <label class="label" for=${id}>${label}</label>
    <select id=${id} @change=${(event: Event) => onPick(valueOf(event) as T)}>
      ${choiceOptions(choices, current)}
    </select>
  </div>`;
}

export function alert(problem: Note | undefined): Content {
  return problem ? html`<p class="notice problem" role="alert">${inPageWords(problem.message)}</p>` : nothing;
}

/** Notes that bear on how far a result can be trusted, and so must not be read past. */
export function isWarning({ rank }: Note): boolean {
  return rank !== undefined;
}

export function noteList(notes: Note[]): Content {
  if (notes.length === 0) return nothing;
  return html`<ul class="notes">
    ${notes.map(({ message }) => html`<li>${inPageWords(message)}</li>`)}
  </ul>`;
}
