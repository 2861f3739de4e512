import { html, noChange, type TemplateResult } from "lit";
import { type OptionField, optionFields, type Table } from "../../wasm/src";
import type { OptionForm } from "../state/option-form";
import type { Choice } from "./basics";
import { optionControl } from "./option-control";

type Key = OptionField["key"];

function choicesFor(key: Key, sheets: string[]): Choice[] | undefined {
  return key === "sheet" && sheets.length > 0 ? sheets.map((name) => [name, name]) : undefined;
}

/** What has been learnt of a file. A refused one has no table. */
interface Known {
  table?: Table;
  sheets: string[];
}

function applies(key: Key, { table, sheets }: Known): boolean {
  // These formats declare their layout, but may hold numbers and dates as text.
  const isDeclared = table && table.dialect.format !== "text" && table.dialect.format !== "xlsx";
  if (isDeclared)
    return key === "decimal" || key === "dateOrder" || (key === "encoding" && "encoding" in table.dialect);
  return sheets.length > 0 ? key !== "separator" && key !== "encoding" : !table || key !== "sheet";
}

/** Every guess that the reader made, each with a control that overrides it. */
export function readingOptions(
  form: OptionForm,
  open: boolean,
  known: Known = { sheets: [] },
): TemplateResult {
  const guesses: Partial<Record<Key, string | number | boolean>> = known.table?.dialect ?? {};
  const fields = optionFields.filter(({ key, group }) => group === "reading" && applies(key, known));
  // The other options are those of the sheet that is picked.
  if (known.sheets.length > 0) fields.sort((a, b) => Number(b.key === "sheet") - Number(a.key === "sheet"));
  return html`<details ?open=${open || fields.some((field) => !form.isDefault(field)) || noChange}>
    <summary>How the file is read</summary>
    <div class="fields">
      ${fields.map((field) =>
        optionControl(form, field, {
          choices: choicesFor(field.key, known.sheets),
          detected: form.isDefault(field) ? guesses[field.key]?.toString() : undefined,
        }),
      )}
    </div>
  </details>`;
}
