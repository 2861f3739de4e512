/** For ticks, where trailing zeros are clutter. */
export function percentTick(share: number): string {
  return `${Number((100 * share).toPrecision(6))}%`;
}

/** A parameter or a score to three figures, in few characters: 0.001, 31.6, 1e-5, ∞. */
export function compact(value: number | "inf"): string {
  if (value === "inf") return "∞";
  const rounded = Number(value.toPrecision(3));
  const size = Math.abs(rounded);
  return size !== 0 && (size < 1e-3 || size >= 1e5) ? rounded.toExponential().replace("+", "") : `${rounded}`;
}
