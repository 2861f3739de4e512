export function keyed<T>(names: string[], values: ArrayLike<T>): Record<string, T> {
  return Object.fromEntries(names.map((name, index) => [name, values[index]]));
}
