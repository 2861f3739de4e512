import { html, nothing, type TemplateResult } from "lit";
import type { ResultTable } from "../../wasm/src";
import { columnBlocks, isBaseline, meanAndSpread } from "../../wasm/src/presentation";
import type { Content } from "./basics";
import { scroller } from "./scroller";

type Cell = ResultTable["rows"][number][number];

/** How many columns the page's full width holds: with each spread beside its mean, and with it below. */
const mostRoomyColumns = 7;
const mostColumns = 13;

const markWords = { best: "best", second: "second best" };

const markKey = html`The <span class="best">best</span> and <span class="second">second best</span> are
  marked.`;

function longestSpread(cells: Cell[]): string {
  return cells
    .map((cell) => meanAndSpread(cell)[1] ?? "")
    .reduce((a, b) => (b.length > a.length ? b : a), "");
}

/** Every cell of a column keeps room for the longest spread, so that the heading and the means end in line. */
function spreadView(longest: string, spread = ""): Content {
  return longest ? html`<span class="spread" data-room=${longest}> ${spread}</span>` : nothing;
}

function cellView(cell: Cell, style: string, longest: string): TemplateResult {
  const { mark } = cell;
  const [mean, spread] = meanAndSpread(cell);
  return html`<td class=${style}>
    <span class=${mark ?? nothing}>${mean}</span>${spreadView(longest, spread)}
    ${mark ? html`<span class="visually-hidden">(${markWords[mark]})</span>` : nothing}
  </td>`;
}

/** Each is given the text of a row's heading. */
interface RowExtras {
  /** A control for the end of the row. */
  action?: (heading: string) => Content;
  /** Words to follow the heading where there is room. */
  gloss?: (heading: string) => string | undefined;
  /** Rows of different sections are set apart, under the sections' names. */
  section?: (heading: string) => string;
}

function grid(
  { header, rows, summaryRow = Infinity }: ResultTable,
  { action, gloss, section }: RowExtras,
): TemplateResult {
  const actionCell = (content: Content): Content =>
    action ? html`<td class="action no-print">${content}</td>` : nothing;
  // Where the methods are the columns, a rule sets the baselines apart.
  const styleOf = (column: number): string =>
    column > 1 && column === header.findIndex(isBaseline) ? "first-baseline" : "";
  const sectionOf = ([{ text }]: Cell[]): string => section?.(text) ?? "";
  const sections = [...new Set(rows.map(sectionOf))];
  const spreads = header.map((_, column) =>
    column > 0 ? longestSpread(rows.map((cells) => cells[column])) : "",
  );
  const row = (cells: Cell[]): TemplateResult => {
    const [{ text }, ...scores] = cells;
    return html`<tr class=${cells === rows[summaryRow] ? "summary" : nothing}>
      <th scope="row"><span data-gloss=${gloss?.(text) ?? nothing}>${text}</span></th>
      ${scores.map((cell, column) => cellView(cell, styleOf(column + 1), spreads[column + 1]))}
      ${actionCell(action?.(text) ?? nothing)}
    </tr>`;
  };
  const sectionHead = (name: string): TemplateResult =>
    html`<tr class="section-name">
      <th scope="rowgroup" colspan=${header.length + (action ? 1 : 0)}>
        <span class="overline">${name}</span>
      </th>
    </tr>`;
  return html`<table class="scores ${header.length - 1 > mostRoomyColumns ? "" : "roomy"}">
    <thead>
      <tr>
        ${header.map((name, column) => html`<th scope="col" class=${styleOf(column)}><span class="name">${name}</span>${spreadView(spreads[column])}</th>`)}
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
