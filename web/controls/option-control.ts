import { html, nothing, type TemplateResult } from "lit";
import type { OptionField } from "../../wasm/src";
import type { OptionForm } from "../state/option-form";
import { type Choice, choiceOptions, valueOf } from "./basics";
import { inPageWords, labelOf, wordedChoices } from "./page-words";

function choicesOf(field: OptionField): Choice[] | undefined {
  if (field.kind === "flag") {
    return [
      ["true", "Yes"],
      ["false", "No"],
    ];
  }
  return (
    wordedChoices(field.key) ??
    (field.kind === "choice" ? field.choices.map((word) => [word, word]) : undefined)
  );
}

export interface ControlDetails {
  /** In place of the schema's own. */
  choices?: Choice[];
  /** What was worked out from the file, while the option is unset. */
  detected?: string;
}

/** The label, control and explanation of one option, all from the options schema. */
export function optionControl(
  form: OptionForm,
  field: OptionField,
  details: ControlDetails = {},
): TemplateResult {
  const { choices = choicesOf(field), detected } = details;
  const id = `option-${field.name}`;
  const text = form.textOf(field);
  const refusal = form.refusals.get(field.key);
  const enter = (event: Event): void => form.enter(field, valueOf(event) || undefined);
  const detectedLabel = choices?.find(([value]) => value === detected)?.[1] ?? detected;
  const unset: Choice = ["", detectedLabel ? `${detectedLabel} (detected)` : "Default"];
  const control = choices
    ? html`<select id=${id} aria-describedby="${id}-hint" @change=${enter}>
        ${choiceOptions(field.default === undefined ? [unset, ...choices] : choices, text)}
      </select>`
    : html`<input
        id=${id}
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="${id}-hint"
        aria-invalid=${refusal !== undefined}
        placeholder=${field.default === undefined ? unset[1] : nothing}
        .value=${text}
        @change=${enter}
      />`;
  return html`<div class="field">
    <label class="label" for=${id}>${labelOf(field)}</label>
    ${control}
    ${
      refusal
        ? html`<p id="${id}-hint" class="hint refusal" role="alert">${inPageWords(refusal.message)}</p>`
        : html`<p id="${id}-hint" class="hint">${inPageWords(field.description)}</p>`
    }
  </div>`;
}
