import { html, nothing, type TemplateResult } from "lit";
import type { Description, Table } from "../../wasm/src";
import { type ColumnDescription, plural, type Role, withThousands } from "../../wasm/src/presentation";
import { choiceOptions, valueOf } from "../controls/basics";
import { scroller } from "../controls/scroller";
import type { InputFile } from "../state/input-file";
import { withRole } from "../state/roles";
import type { Session } from "../state/session";

const columnsPerPage = 25;
const rowsShown = 5;

const roleNames: Record<Role, string> = {
  number: "Number",
  category: "Category",
  ignored: "Left out",
  group: "Group",
  fold: "Fold",
  time: "Time",
  target: "Class",
};

function remark({ role, reason, missing, levels }: ColumnDescription): string {
  if (role === "ignored") return reason ?? "";
  const gaps = missing > 0 ? `${withThousands(missing)} missing` : "none missing";
  return levels === undefined ? gaps : `${plural(levels, "value")}, ${gaps}`;
}

function columnHeading(
  { form }: InputFile,
  description: Description,
  column: ColumnDescription,
): TemplateResult {
  const { name, role } = column;
  const pick = (event: Event): void =>
    form.replace(withRole(form.options, description, name, valueOf(event) as Role));
  return html`<th scope="col" class=${role}>
    <span class="name" title=${name}>${name}</span>
    <select class="small" aria-label="Role of ${name}" @change=${pick}>
      ${choiceOptions(Object.entries(roleNames), role)}
    </select>
    <span class="hint">${remark(column)}</span>
  </th>`;
}

function pager(session: Session, input: InputFile, matches: number): TemplateResult {
  const first = input.columnPage * columnsPerPage;
  const last = Math.min(first + columnsPerPage, matches);
  const turn = (step: number): void => session.choose(input, { columnPage: input.columnPage + step });
  return html`<div class="row">
    <input
      type="search"
      aria-label="Find a column"
      placeholder="Find a column"
      .value=${input.columnFilter}
      @input=${(event: Event) => session.choose(input, { columnFilter: valueOf(event), columnPage: 0 })}
    />
    <span class="hint" role="status">
      ${matches === 0 ? "No such column" : `${withThousands(first + 1)} to ${withThousands(last)} of ${withThousands(matches)}`}
    </span>
    <button class="small" ?disabled=${first === 0} @click=${() => turn(-1)}>Previous</button>
    <button class="small" ?disabled=${last === matches} @click=${() => turn(1)}>Next</button>
  </div>`;
}

/** The first rows, under each column's role. Only a page of columns is drawn, as there may be thousands. */
export function columnTable(
  session: Session,
  input: InputFile,
  table: Table,
  description: Description,
): TemplateResult {
  const { columns } = description;
  const filter = input.columnFilter.trim().toLowerCase();
  const matches = [...columns.keys()].filter((index) => columns[index].name.toLowerCase().includes(filter));
  const shown = matches.slice(input.columnPage * columnsPerPage, (input.columnPage + 1) * columnsPerPage);
  const preview = html`<table class="preview">
    <thead>
      <tr>
        ${shown.map((index) => columnHeading(input, description, columns[index]))}
      </tr>
    </thead>
    <tbody>
      ${table.preview.slice(0, rowsShown).map(
        (cells) =>
          html`<tr>
            ${shown.map((index) => html`<td class=${columns[index].role}>${cells[index]}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
  return html`<div class="section-head">
      <div>
        <h3>First rows</h3>
        <p class="hint">Check that each column has the right role. Missing cells are filled in for you.</p>
      </div>
      ${columns.length > columnsPerPage ? pager(session, input, matches.length) : nothing}
    </div>
    ${shown.length > 0 ? scroller("First rows", preview, "framed") : nothing}`;
}
