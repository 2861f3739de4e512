import { html, svg } from "lit";

const goldenAngle = Math.PI * (3 - Math.sqrt(5));

/** A sunflower of common rows, stretched wide, with a few rare ones behind a boundary. */
const dots = Array.from({ length: 64 }, (_, index) => {
  const radius = Math.sqrt((index + 0.5) / 64);
  const x = 80 + 74 * radius * Math.cos(index * goldenAngle);
  const y = 40 + 35 * radius * Math.sin(index * goldenAngle);
  const fromRare = Math.hypot(x - 116, y - 34);
  if (fromRare < 19) return svg`<circle class="rare" cx=${x} cy=${y} r="3.2" />`;
  return fromRare > 27 ? svg`<circle cx=${x} cy=${y} r="2.2" />` : undefined;
});

export const emblem = html`<svg class="emblem" viewBox="0 0 160 80" aria-hidden="true">
  <circle class="boundary" cx="116" cy="34" r="23" />
  ${dots}
</svg>`;
