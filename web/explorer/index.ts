import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import {
  catalogue,
  defaultSettings,
  type Exploration,
  explore,
  type Options,
  type Table,
} from "../../wasm/src";
import { plural } from "../../wasm/src/presentation";
import type { Figure, LegendItem } from "../charts/figure";
import "../charts/figure-element";
import { sharedStyles } from "../styles";
import { boundariesLegend, boundaryFigures } from "./boundaries";
import { methodButtons, onSlider, slider, type Choices, type SliderKey } from "./controls";
import { latestOnly } from "./latest";
import { facingLike } from "./scene";
import { nextRareRow, pointedInWords, spaceFigures, spacesLegend } from "./spaces";
import { explorerStyles } from "./styles";

/** Every boundary is a fit on each move of a slider, so only a few are drawn until more are asked for. */
const FIRST_BOUNDARIES = 4;

const ARROWS: Partial<Record<string, 1 | -1>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function firstChoices(table: Table, options: Options): Choices {
  return {
    // On z-scored features, squared distances grow with the number of columns.
    gamma: onSlider("gamma", 1 / Math.max(1, table.columns.length - 1)),
    c: 1,
    neighbours: onSlider("neighbours", options.neighbours ?? defaultSettings.neighbours),
    methods: (options.methods ?? defaultSettings.methods).slice(0, FIRST_BOUNDARIES),
  };
}

/** Where the reader left the controls, for when the explorer is shown again. */
const lastViews = new WeakMap<Table, { options: string; choices?: Choices; showsSynthetic: boolean }>();

function legend(items: LegendItem[]): TemplateResult {
  return html`<ul class="row legend" aria-label="Legend">
    ${items.map(
      ({ label, swatch }) =>
        html`<li>
          <svg width="18" height="16" viewBox="-9 -8 18 16" aria-hidden="true">${swatch}</svg>${label}
        </li>`,
    )}
  </ul>`;
}

function panels(figures: Figure[]): TemplateResult[] {
  return figures.map((figure) => html`<ks-figure .figure=${figure}></ks-figure>`);
}

/** `<ks-explorer>`: the paper's figures, live. It fires `redraw` once the pictures match the controls. */
export class ExplorerElement extends LitElement {
  static override styles = [sharedStyles, explorerStyles];
  static override properties = {
    table: { attribute: false },
    options: {
      attribute: false,
      hasChanged: (next: unknown, last: unknown) => JSON.stringify(next) !== JSON.stringify(last),
    },
    choices: { state: true },
    scene: { state: true },
    problem: { state: true },
    pointed: { state: true },
    showsSynthetic: { state: true },
  };

  table?: Table;
  options: Options = {};
  private choices?: Choices;
  private scene?: Exploration;
  private problem = "";
  private pointed?: number;
  private showsSynthetic = true;
  /** Counts changes of the data, so that a late answer about earlier data is dropped. */
  private generation = 0;

  private readonly refresh = latestOnly(async () => {
    const { table, options, choices, generation } = this;
    if (!table || !choices || !this.isConnected) return;
    const answer = await explore(table, options, choices).catch((error: unknown) => error as Error);
    if (generation !== this.generation) return;
    this.show(answer);
    await this.updateComplete;
    if (choices === this.choices) this.dispatchEvent(new Event("redraw"));
  });

  private show(answer: Exploration | Error): void {
    this.problem = answer instanceof Error ? answer.message : "";
    if (answer instanceof Error) return;
    this.scene = { ...answer, feature: facingLike(answer.feature, (this.scene ?? answer).feature) };
  }

  private readonly choose = (change: Partial<Choices>): void => {
    this.choices &&= { ...this.choices, ...change };
  };

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) void this.refresh();
  }

  override willUpdate(changed: PropertyValues): void {
    const { table } = this;
    const options = JSON.stringify(this.options);
    if (changed.has("table") || changed.has("options")) {
      this.generation++;
      this.scene = this.pointed = undefined;
      this.problem = "";
      const last = table && lastViews.get(table);
      this.choices = last?.options === options ? last.choices : table && firstChoices(table, this.options);
      this.showsSynthetic = last?.showsSynthetic ?? true;
    }
    if (table) lastViews.set(table, { options, choices: this.choices, showsSynthetic: this.showsSynthetic });
    if (changed.has("choices")) void this.refresh();
  }

  private sliders(choices: Choices, scene: Exploration): TemplateResult {
    const [kernel] = [this.options.kernel ?? defaultSettings.kernel].flat();
    const hasGamma = catalogue.kernels.some(({ name, gamma }) => name === kernel && gamma.length > 0);
    // C moves only the boundaries.
    const keys = Object.entries({ gamma: hasGamma, neighbours: true, c: scene.twoFeatures })
      .filter(([, matters]) => matters)
      .map(([key]) => key as SliderKey);
    return html`<div class="sliders">${keys.map((key) => slider(key, choices, this.choose))}</div>`;
  }

  private spaces(scene: Exploration): TemplateResult {
    const { showsSynthetic, pointed } = this;
    const figures = spaceFigures(scene, {
      showsSynthetic,
      pointed,
      onPoint: (index) => (this.pointed = index),
    });
    const step = (event: KeyboardEvent): void => {
      const direction = ARROWS[event.key];
      if (event.key === "Escape") this.pointed = undefined;
      if (!direction) return;
      event.preventDefault();
      this.pointed = nextRareRow(scene, this.pointed, direction);
    };
    return html`<div class="row key">
        ${legend(spacesLegend(scene, showsSynthetic))}
        <label class="switch no-print">
          <input
            type="checkbox"
            .checked=${showsSynthetic}
            @change=${() => (this.showsSynthetic = !showsSynthetic)}
          />
          Show synthetic rows
        </label>
      </div>
      <div
        class="spaces"
        role="group"
        tabindex="0"
        aria-label="The two spaces. The arrow keys point at each rare row in turn."
        @keydown=${step}
      >
        ${panels(figures)}
      </div>
      <p class="visually-hidden" role="status">
        ${pointed === undefined ? "" : pointedInWords(scene, pointed)}
      </p>
      <p class="hint">
        Point at a row, tap it, or step with the arrow keys, to find it in both spaces. A rare row
        (“${scene.labels[scene.rare]}”) is in danger when at least half of its nearest rows are common, and is
        noise when all are. Each synthetic row lies between a row in danger (or any rare row, if none is) and
        one of its k nearest rare rows. bs makes them in the input space; bks in the feature space, of which
        you see the two leading dimensions. The pictures show ${plural(scene.rows.length, "row")}, all used
        for fitting, so they are no test.
      </p>`;
  }

  private boundaries(choices: Choices, scene: Exploration): TemplateResult {
    if (!scene.twoFeatures) {
      return html`<p class="hint">Decision boundaries are drawn for data with two numeric features.</p>`;
    }
    return html`<h3>Decision boundaries</h3>
      ${methodButtons(choices, this.choose)} ${legend(boundariesLegend(scene))}
      <div class="boundaries">${guard([scene], () => panels(boundaryFigures(scene)))}</div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { choices, scene, problem, pointed, showsSynthetic } = this;
    if (!choices) return nothing;
    if (!scene) {
      return problem
        ? html`<p role="alert">${problem}</p>`
        : html`<p class="muted" role="status">Mapping the rows…</p>`;
    }
    const alert = problem
      ? html`<p role="alert">${problem} The pictures show the last settings that worked.</p>`
      : nothing;
    return html`<div class="stack">
      ${this.sliders(choices, scene)} ${alert}
      ${guard([scene, pointed, showsSynthetic], () => this.spaces(scene))} ${this.boundaries(choices, scene)}
    </div>`;
  }
}

if (!customElements.get("ks-explorer")) customElements.define("ks-explorer", ExplorerElement);
