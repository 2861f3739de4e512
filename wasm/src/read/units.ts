import type { Problem } from "../errors";
import { listed, quoted } from "../text/wording";
import type { SpelledNumber } from "./numbers";

/** Units that cannot be mistaken for the tail of a code, such as the b of stage 3b. */
const knownUnit =
  /^(.*[\p{Sc}%‰°/].*|[mμnk]g|[mμnck]m[23]?|[mμd]l|g|lb|oz|ft|mmhg|bpm|ms|sec|min|hour|day|week|month|year|chf)$/u;

/** Beside a bare 900, 5k is not 5. */
const multiplier = /^(k|m|mn|mio|b|bn|thousand|million)$/;

/** Any other word is a unit once it follows this many different numbers. */
const manyValues = 10;

const synonyms = new Map([
  ["usd", "$"],
  ["us$", "$"],
  ["eur", "€"],
  ["gbp", "£"],
  ["yr", "year"],
]);

/** One name for each spelling of a unit. */
export function unitKey(unit: string): string {
  const key = unit.toLowerCase().replace(/(?<=..)s$/, "");
  return synonyms.get(key) ?? key;
}

export function isKnownUnit(key: string): boolean {
  return knownUnit.test(key);
}

/** The unit that a column's numbers are in, given the `units` of its `spellings` different numbers that have one. */
export function unitOf(units: Set<string>, spellings: number, hasBare: boolean): string | undefined {
  const [first] = units;
  const isOwnUnit = units.size === 1 && (!hasBare || (spellings > manyValues && !multiplier.test(first)));
  return isOwnUnit ? first : [...units].find(isKnownUnit);
}

export function mixedUnits(column: string, units: Set<string>): Problem | undefined {
  const known = [...units].filter(isKnownUnit);
  if (known.length < 2) return undefined;
  return {
    code: "mixed-units",
    message: `Column ${quoted(column)} mixes the units ${listed(known.slice(0, 2))}. Convert it to one unit, or ignore it.`,
    details: { column },
  };
}

/** Beside a bare 15, the sign in 12% is only a label. */
export function percentScale(largestBare: number): "fraction" | "points" {
  return largestBare > 1 ? "points" : "fraction";
}

export interface UnitReading {
  /** The numbers that stand, one for each spelling. */
  numbers: (SpelledNumber | undefined)[];
  units: Set<string>;
  unit?: string;
}

/** Decides which words are numbers with a unit. */
export function readUnits(numbers: (SpelledNumber | undefined)[], hasBare: boolean): UnitReading {
  const keys = numbers.map((number) => (number?.unit ? unitKey(number.unit) : ""));
  const spelled = keys.filter(Boolean);
  const units = new Set(spelled);
  const unit = unitOf(units, spelled.length, hasBare);
  const stands = (key: string): boolean => key === "" || key === unit || isKnownUnit(key);
  return { numbers: numbers.map((number, at) => (stands(keys[at]) ? number : undefined)), units, unit };
}

/** Shifts the digits, so that 12.3% is exactly the 0.123 that a workbook holds for it. */
export function percentToFraction(value: number): number {
  // The quotient of two whole numbers is correctly rounded, and needs no text.
  const whole = Math.round(value * 1e4);
  if (whole / 1e4 === value && Math.abs(whole) < 1e15) return whole / 1e6;
  const [digits, power] = value.toExponential().split("e");
  return Number(`${digits}e${Number(power) - 2}`);
}
