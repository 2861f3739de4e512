export function concatenate<T extends Int32Array | Float64Array>(
  Type: new (length: number) => T,
  parts: T[],
): T {
  const whole = new Type(parts.reduce((sum, { length }) => sum + length, 0));
  let start = 0;
  for (const part of parts) {
    whole.set(part, start);
    start += part.length;
  }
  return whole;
}
