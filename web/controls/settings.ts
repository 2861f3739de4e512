import { html, noChange, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import {
  catalogue,
  type Entry,
  type MetricName,
  metrics,
  type OptionField,
  optionFields,
  paperPreset,
} from "../../wasm/src";
import type { OptionForm } from "../state/option-form";
import { alert, type Choice } from "./basics";
import { byGroup } from "./method-groups";
import { optionControl } from "./option-control";
import { labelOf } from "./page-words";

type Key = OptionField["key"];

const fields = optionFields.filter(({ group }) => group === "settings" || group === "machine");

/** An option that is not listed here appears under the last heading. */
const headings: Record<string, Key[]> = {
  Methods: ["methods"],
  "What the model is for": ["costRatio", "flagShare"],
  Kernels: ["kernel"],
  "Column encoding": ["scaling"],
  "Cross-validation": ["folds", "innerFolds", "repeats", "seed"],
  "Parameter search": ["metric", "search", "c", "gamma", "degree", "coef0", "nu"],
  "Over-sampling": ["dimensions", "neighbours", "dangerNeighbours", "balance"],
  "Several classes": ["multiclass", "hierarchy"],
  "Speed and memory": [],
};

const entries: Partial<Record<Key, Entry[]>> = {
  methods: catalogue.methods,
  kernel: catalogue.kernels,
};

const choices: Partial<Record<Key, Choice[]>> = {
  metric: catalogue.metrics.map((name) => [name, metrics[name as MetricName].title]),
};

function headingOf({ key }: OptionField): string | undefined {
  const titles = Object.keys(headings);
  return titles.find((title) => headings[title].includes(key)) ?? titles.at(-1);
}

function checklist(form: OptionForm, field: OptionField, all: Entry[]): TemplateResult {
  const chosen = form.textOf(field).split(",").filter(Boolean);
  const toggle = (name: string): void => {
    const names = all.map((entry) => entry.name).filter((each) => chosen.includes(each) !== (each === name));
    form.enter(field, names.join());
  };
  const box = ({ name, title, description }: Entry): TemplateResult =>
    html`<label>
      <input type="checkbox" .checked=${live(chosen.includes(name))} @change=${() => toggle(name)} />
      <span><b>${title}</b> <code class="muted">${name}</code> <span class="hint">${description}</span></span>
    </label>`;
  const lists =
    field.key === "methods"
      ? byGroup(all, ({ name }) => name).map(
          ({ title, members }) =>
            html`<fieldset class="checklist">
              <legend>${title}</legend>
              ${members.map(box)}
            </fieldset>`,
        )
      : html`<fieldset class="checklist" aria-label=${labelOf(field)}>${all.map(box)}</fieldset>`;
  return html`<div class="checklists">
    ${lists}
    ${form.refusals.has(field.key) ? alert({ code: "bad-option", message: "Tick at least one." }) : nothing}
  </div>`;
}

function section(form: OptionForm, title: string): TemplateResult {
  const members = fields.filter((field) => headingOf(field) === title);
  const [first] = members;
  const list = entries[first.key];
  const controls = members
    .slice(list ? 1 : 0)
    .map((field) => optionControl(form, field, { choices: choices[field.key] }));
  return html`<details
    class="section"
    ?open=${first.key === "methods" || members.some(({ key }) => form.refusals.has(key)) || noChange}
  >
    <summary>
      ${title}
      ${members.every((field) => form.isDefault(field)) ? nothing : html`<span class="tag">changed</span>`}
    </summary>
    ${list ? checklist(form, first, list) : nothing}
    ${controls.length > 0 ? html`<div class="fields">${controls}</div>` : nothing}
  </details>`;
}

/** Names every departure from the defaults, so that a link or an attribute cannot change a run unseen. */
function departures(form: OptionForm): string {
  const changed = fields.filter((field) => !form.isDefault(field));
  const words = changed.map((field) => `${labelOf(field)}: ${form.textOf(field).replaceAll(",", ", ")}`);
  return words.join(" · ") || "The defaults suit most data";
}

export function settingsView(form: OptionForm): TemplateResult {
  return html`<details class="settings no-print" ?open=${!form.valid || noChange}>
    <summary>Settings <span class="hint">${departures(form)}</span></summary>
    <div class="row">
      <button class="small" @click=${() => form.replace({})}>Use the defaults</button>
      <button class="small" @click=${() => form.replace(paperPreset)}>Use the paper's protocol</button>
      <button
        class="small"
        @click=${() => form.replace({ ...form.options, methods: catalogue.methods.map(({ name }) => name) })}
      >
        Use every method
      </button>
    </div>
    ${Object.keys(headings).map((title) => section(form, title))}
  </details>`;
}
