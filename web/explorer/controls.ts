import { html, type TemplateResult } from "lit";
import { catalogue } from "../../wasm/src";
import { compact } from "../charts/numbers";

/** What the sliders and the method buttons set. */
export interface Choices {
  gamma: number;
  c: number;
  neighbours: number;
  methods: string[];
}

const POWERS_OF_TEN = {
  min: -3,
  max: 3,
  step: 0.1,
  toPosition: Math.log10,
  toValue: (at: number) => Number((10 ** at).toPrecision(2)),
};
const WHOLE_NUMBERS = { min: 1, max: 20, step: 1, toPosition: Number, toValue: Number };

const SLIDERS = {
  gamma: { symbol: "γ", name: "kernel sharpness", ...POWERS_OF_TEN },
  neighbours: { symbol: "k", name: "neighbours", ...WHOLE_NUMBERS },
  c: { symbol: "C", name: "cost of a mistake", ...POWERS_OF_TEN },
};

export type SliderKey = keyof typeof SLIDERS;

/** The value at the slider's position that is nearest to `value`. */
export function onSlider(key: SliderKey, value: number): number {
  const { min, max, step, toPosition, toValue } = SLIDERS[key];
  return toValue(Math.min(Math.max(Math.round(toPosition(value) / step) * step, min), max));
}

export function slider(
  key: SliderKey,
  choices: Choices,
  choose: (change: Partial<Choices>) => void,
): TemplateResult {
  const { symbol, name, min, max, step, toPosition, toValue } = SLIDERS[key];
  const shown = compact(choices[key]);
  return html`<div class="slider">
    <label for=${key}><b>${symbol}</b> <span class="name muted">${name}</span></label>
    <span class="value" aria-hidden="true">${shown}</span>
    <input
      id=${key}
      type="range"
      min=${min}
      max=${max}
      step=${step}
      .value=${toPosition(choices[key]).toFixed(1)}
      aria-valuetext=${shown}
      @input=${(event: Event) => choose({ [key]: toValue((event.target as HTMLInputElement).valueAsNumber) })}
    />
  </div>`;
}

export function methodButtons(
  { methods }: Choices,
  choose: (change: Partial<Choices>) => void,
): TemplateResult {
  const buttons = catalogue.methods.map(({ name, title }) => {
    const shown = methods.includes(name);
    const toggled = shown ? methods.filter((method) => method !== name) : [...methods, name];
    return html`<button
      class="small"
      title=${title}
      aria-pressed=${shown}
      @click=${() => choose({ methods: toggled })}
    >
      ${name}
    </button>`;
  });
  return html`<div class="row methods no-print" role="group" aria-label="Methods to draw">${buttons}</div>`;
}
