import { html, type TemplateResult } from "lit";

const paths = {
  lock: "M5.5 9V6.5a4.5 4.5 0 0 1 9 0V9M4 9h12v8.5H4z",
  upload: "M10 13V3M6 7l4-4 4 4M3 13v4h14v-4",
  back: "M16 10H4M9 5l-5 5 5 5",
};

export function icon(name: keyof typeof paths): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${paths[name]} /></svg>`;
}
