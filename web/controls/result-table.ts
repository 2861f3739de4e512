import { html, nothing, type TemplateResult } from "lit";
import type { ResultTable } from "../../wasm/src";
import type { Content } from "./basics";

type Cell = ResultTable["rows"][number][number];

const markWords = { best: "best", second: "second best" };

const markKey = html`The <span class="best">best</span> and <span class="second">second best</span> are
  marked.`;

function cellView({ text, mark }: Cell): TemplateResult {
  const [mean, spread] = text.split(/ (?=± )/);
  return html`<td>
    <span class=${mark ?? nothing}>${mean}</span
    >${spread ? html`<span class="spread"> ${spread}</span>` : nothing}
    ${mark ? html`<span class="visually-hidden">(${markWords[mark]})</span>` : nothing}
  </td>`;
}

/** `action` adds a control to the end of each row. */
export function resultTable(
  { title, caption, header, rows }: ResultTable,
  action?: (row: number) => Content,
): TemplateResult {
  const actionCell = (content: Content): Content =>
    action ? html`<td class="action no-print">${content}</td>` : nothing;
  return html`<div class="stack">
    <div class="section-head">
      <div>
        <h3>${title}</h3>
        <p class="hint">
          ${caption} ${rows.flat().some(({ sd, mark }) => mark && sd !== undefined) ? markKey : nothing}
        </p>
      </div>
    </div>
    <div class="scroller" role="group" tabindex="0" aria-label=${title}>
      <table class="scores">
        <thead>
          <tr>
            ${header.map((name) => html`<th scope="col">${name}</th>`)} ${actionCell(nothing)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([heading, ...cells], row) =>
              html`<tr>
                <th scope="row"><span>${heading.text}</span></th>
                ${cells.map(cellView)} ${actionCell(action?.(row) ?? nothing)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </div>`;
}
