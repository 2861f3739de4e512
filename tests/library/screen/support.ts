import { fromRoot } from "../../../wasm/tools/paths.mjs";
import { seededRandom } from "../../../web/samples/synthetic-table";

export const fault = (name) => fromRoot("tests/faults", name);
export const seeds = [1, 2, 3, 4, 5];

/** Seeded draws of the kinds that tables hold. */
export function draws(seed) {
  const { uniform, normal } = seededRandom(seed);
  const whole = (low, high) => low + Math.floor(uniform() * (high - low + 1));
  const shuffled = (items) =>
    items
      .map((item) => [uniform(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const distinct = (count, low, high) => {
    const values = new Set<number>();
    while (values.size < count) values.add(whole(low, high));
    return [...values];
  };
  /** Columns x1, x2… around `centre`. */
  const noise = (columns, spread = 1, centre = {}) =>
    Object.fromEntries(
      times(columns, (at) => [`x${at + 1}`, +((centre[`x${at + 1}`] ?? 0) + spread * normal()).toFixed(3)]),
    );
  return { uniform, normal, whole, shuffled, distinct, noise, flag: (share) => Number(uniform() < share) };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const rising = (numbers) => numbers.toSorted((a, b) => a - b);
export const csvOf = (rows) => [Object.keys(rows[0]), ...rows.map(Object.values), ""].join("\n");
export const fileOf = (rows, name = "table") => new File([csvOf(rows)], `${name}.csv`);

/** Whether two lists of keys divide their rows in the same way. */
export function sameDivision(a, b) {
  const count = (keys) => new Set(keys).size;
  return (
    a.length === b.length &&
    count(a) === count(b) &&
    count(Array.from(a, (key, row) => `${key} ${b[row]}`)) === count(a)
  );
}
