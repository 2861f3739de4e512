import { html, nothing, type TemplateResult } from "lit";
import type { ResultTable } from "../../wasm/src";
import { columnBlocks, isBaseline } from "../../wasm/src/presentation";
import type { Content } from "./basics";
import { scroller } from "./scroller";

type Cell = ResultTable["rows"][number][number];

/** How many columns the page's full width holds: with each spread beside its mean, and with it below. */
const mostRoomyColumns = 7;
const mostColumns = 13;

const markWords = { best: "best", second: "second best" };

const markKey = html`The <span class="best">best</span> and <span class="second">second best</span> are
  marked.`;

function cellView({ text, mark, low }: Cell, style: string): TemplateResult {
  const [mean, spread] = text.split(low === undefined ? / (?=± )/ : / (?=\()/);
  return html`<td class=${style}>
    <span class=${mark ?? nothing}>${mean}</span
    >${spread ? html`<span class="spread"> ${spread}</span>` : nothing}
    ${mark ? html`<span class="visually-hidden">(${markWords[mark]})</span>` : nothing}
  </td>`;
}

/** Each is given the text of a row's heading. */
interface RowExtras {
  /** A control for the end of the row. */
  action?: (heading: string) => Content;
  /** Rows of different sections are set apart, under the sections' names. */
  section?: (heading: string) => string;
}

function grid({ header, rows }: ResultTable, { action, section }: RowExtras): TemplateResult {
  const actionCell = (content: Content): Content =>
    action ? html`<td class="action no-print">${content}</td>` : nothing;
  // Where the methods are the columns, a rule sets the baselines apart.
  const styleOf = (column: number): string =>
    column > 1 && column === header.findIndex(isBaseline) ? "first-baseline" : "";
  const sectionOf = ([{ text }]: Cell[]): string => section?.(text) ?? "";
  const sections = [...new Set(rows.map(sectionOf))];
  const row = ([heading, ...cells]: Cell[]): TemplateResult =>
    html`<tr>
      <th scope="row"><span>${heading.text}</span></th>
      ${cells.map((cell, column) => cellView(cell, styleOf(column + 1)))}
      ${actionCell(action?.(heading.text) ?? nothing)}
    </tr>`;
  const sectionHead = (name: string): TemplateResult =>
    html`<tr class="section-name">
      <th scope="rowgroup" colspan=${header.length + (action ? 1 : 0)}>
        <span class="overline">${name}</span>
      </th>
    </tr>`;
  return html`<table class="scores ${header.length - 1 > mostRoomyColumns ? "" : "roomy"}">
    <thead>
      <tr>
        ${header.map((name, column) => html`<th scope="col" class=${styleOf(column)}>${name}</th>`)}
        ${actionCell(nothing)}
      </tr>
    </thead>
    ${sections.map(
      (name) =>
        html`<tbody>
          ${sections.length > 1 ? sectionHead(name) : nothing}
          ${rows.filter((cells) => sectionOf(cells) === name).map(row)}
        </tbody>`,
    )}
  </table>`;
}

export function resultTable(table: ResultTable, extras: RowExtras = {}): TemplateResult {
  const { title, caption, rows } = table;
  const blocks = columnBlocks(table, ({ length }) => length <= mostColumns);
  return html`<div class="stack">
    <div class="section-head">
      <div>
        <h3>${title}</h3>
        <p class="hint">
          ${caption} ${rows.flat().some(({ sd, mark }) => mark && sd !== undefined) ? markKey : nothing}
        </p>
      </div>
    </div>
    ${scroller(
      title,
      blocks.map((block) => grid(block, extras)),
    )}
  </div>`;
}
