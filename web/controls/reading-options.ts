import { html, noChange, type TemplateResult } from "lit";
import { type OptionField, optionFields, type Table } from "../../wasm/src";
import type { OptionForm } from "../state/option-form";
import type { Choice } from "./basics";
import { optionControl } from "./option-control";

type Key = OptionField["key"];

const choicesInWords: Partial<Record<Key, Record<string, string>>> = {
  separator: {
    ",": "Comma",
    ";": "Semicolon",
    tab: "Tab",
    space: "Spaces",
    "|": "Vertical bar",
    ":": "Colon",
  },
  decimal: { ".": "Point, as in 1.5", ",": "Comma, as in 1,5" },
  dateOrder: { dmy: "Day first", mdy: "Month first" },
};

function choicesFor(key: Key, table: Table | undefined): Choice[] | undefined {
  if (key === "sheet" && table) return table.sheets.map((name) => [name, name]);
  const words = choicesInWords[key];
  return words && Object.entries(words);
}

function applies(key: Key, table: Table | undefined): boolean {
  if (!table) return true;
  return table.dialect.format === "xlsx" ? key !== "separator" && key !== "encoding" : key !== "sheet";
}

/** Every guess that the reader made, each with a control that overrides it. */
export function readingOptions(form: OptionForm, table: Table | undefined, open: boolean): TemplateResult {
  const guesses: Partial<Record<Key, string | number | boolean>> = table?.dialect ?? {};
  const fields = optionFields.filter(({ key, group }) => group === "reading" && applies(key, table));
  return html`<details ?open=${open || fields.some((field) => !form.isDefault(field)) || noChange}>
    <summary>How the file is read</summary>
    <div class="fields">
      ${fields.map((field) =>
        optionControl(form, field, {
          choices: choicesFor(field.key, table),
          detected: form.isDefault(field) ? guesses[field.key]?.toString() : undefined,
        }),
      )}
    </div>
  </details>`;
}
