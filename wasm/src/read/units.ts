import type { SpelledNumber } from "./numbers";

/** Units that cannot be mistaken for the tail of a code, such as the b of stage 3b. */
const knownUnit =
  /^(.*[\p{Sc}%‰°/].*|[mμnk]g|[mμnck]m[23]?|[mμd]l|g|lb|oz|ft|mmhg|bpm|ms|sec|min|hour|day|week|month|year|yr|usd|eur|gbp|chf)$/u;

/** Beside a bare 900, 5k is not 5. */
const multiplier = /^(k|m|mn|mio|b|bn|thousand|million)$/;

/** Any other word is a unit once it follows this many different numbers. */
const manyValues = 10;

function unitKey(unit: string): string {
  return unit.toLowerCase().replace(/(?<=..)s$/, "");
}

export interface UnitReading {
  /** The numbers that stand, one for each spelling. */
  numbers: (SpelledNumber | undefined)[];
  /** Two units that cannot share a scale, if the column has them. */
  clash?: [string, string];
}

/**
 * Decides which words are numbers with a unit. `largestBare` is the largest magnitude among the cells with
 * no unit, or -1 if there are none.
 */
export function readUnits(numbers: (SpelledNumber | undefined)[], largestBare: number): UnitReading {
  const units = new Set<string>();
  for (const number of numbers) if (number?.unit) units.add(unitKey(number.unit));
  const known = [...units].filter((unit) => knownUnit.test(unit));
  const isCommon = numbers.filter((number) => number?.unit).length > manyValues;
  const isOwnUnit = units.size === 1 && (largestBare < 0 || (isCommon && !multiplier.test([...units][0])));
  const accepted = new Set(isOwnUnit ? units : known);
  return {
    numbers: numbers.map((number) =>
      number?.unit && !accepted.has(unitKey(number.unit)) ? undefined : number,
    ),
    clash: known.length > 1 ? [known[0], known[1]] : undefined,
  };
}

/** Shifts the digits, so that 12.3% is exactly the 0.123 that a workbook holds for it. */
export function percentToFraction(value: number): number {
  const [digits, power] = value.toExponential().split("e");
  return Number(`${digits}e${Number(power) - 2}`);
}
