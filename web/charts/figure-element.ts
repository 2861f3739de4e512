import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { download, fileName } from "../export/download";
import { sharedStyles } from "../styles";
import { picture, type Figure } from "./figure";
import { toPng, toSvg } from "./standalone";

/** A figure that is out of sight has no width, but may still be printed. */
const UNSEEN_WIDTH = 480;

const styles = css`
  /* Figures side by side start level, however long their captions. */
  :host,
  figure {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0.5em;
    min-width: 0;
    break-inside: avoid;
  }
  figure > .stack {
    gap: 0.5em;
  }
  .title {
    font-weight: 650;
  }
  figure svg {
    display: block;
    max-width: 100%;
    height: auto;
    font-variant-numeric: tabular-nums;
  }
  .tools {
    gap: 0;
    margin-inline: -0.4375em;
  }
  [role="alert"] {
    color: var(--ks-danger);
  }
  .numbers {
    max-height: 22em;
    overflow: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.8125em;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 0.25em 0.625em;
    border-bottom: 1px solid var(--ks-border);
    text-align: end;
    white-space: nowrap;
  }
  th:first-child {
    padding-inline-start: 0;
    text-align: start;
  }
`;

function numbers(title: string, [header, ...rows]: string[][]): TemplateResult {
  return html`<div class="numbers" role="group" aria-label="Numbers: ${title}" tabindex="0">
    <table>
      <thead>
        <tr>
          ${header.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ([name, ...cells]) =>
            html`<tr>
              <th scope="row">${name}</th>
              ${cells.map((cell) => html`<td>${cell}</td>`)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** `<ks-figure>`: a figure at the width of its box, with its caption, its numbers and buttons to save it. */
export class FigureElement extends LitElement {
  static override styles = [sharedStyles, styles];
  static override properties = {
    figure: { attribute: false },
    width: { state: true },
    showsNumbers: { state: true },
    problem: { state: true },
  };

  figure?: Figure;
  private width = 0;
  private showsNumbers = false;
  private problem = "";

  private readonly resizes = new ResizeObserver(([{ contentRect }]) =>
    // Drawing changes the height, which must not happen while the observer reports.
    requestAnimationFrame(() => (this.width = Math.floor(contentRect.width) || this.width)),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override update(changed: PropertyValues): void {
    this.width ||= this.clientWidth || UNSEEN_WIDTH;
    super.update(changed);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  private async save(figure: Figure, format: "svg" | "png"): Promise<void> {
    const svgFile = toSvg(figure, this.renderRoot);
    const name = fileName([...(figure.subject ?? []), figure.title], format);
    try {
      download(format === "svg" ? svgFile : await toPng(svgFile), name);
      this.problem = "";
    } catch {
      this.problem = "The PNG could not be made: this site may forbid blob: images. Save the SVG instead.";
    }
  }

  private tools(figure: Figure): TemplateResult {
    const saveButtons = (["svg", "png"] as const).map(
      (format) =>
        html`<button
          class="quiet small"
          aria-label="Save ${format.toUpperCase()}: ${figure.title}"
          @click=${() => this.save(figure, format)}
        >
          ${format.toUpperCase()}
        </button>`,
    );
    const numbersButton = html`<button
      class="quiet small"
      aria-label="Numbers: ${figure.title}"
      aria-expanded=${this.showsNumbers}
      @click=${() => (this.showsNumbers = !this.showsNumbers)}
    >
      Numbers
    </button>`;
    return html`<div class="row tools no-print">
      ${saveButtons}${figure.table ? numbersButton : nothing}
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { figure, width } = this;
    if (!figure) return nothing;
    return html`<figure>
      <figcaption>
        <p class="title">${figure.title}</p>
        ${figure.hint ? html`<p class="hint">${figure.hint}</p>` : nothing}
      </figcaption>
      <div class="stack">
        ${picture(figure, width, figure.sharedLegend ? [] : figure.legend)} ${this.tools(figure)}
        ${this.problem ? html`<p class="hint" role="alert">${this.problem}</p>` : nothing}
        ${this.showsNumbers && figure.table ? numbers(figure.title, figure.table()) : nothing}
      </div>
    </figure>`;
  }
}

if (!customElements.get("ks-figure")) customElements.define("ks-figure", FigureElement);
