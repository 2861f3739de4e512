import { plural } from "../text/wording";

/** Like `toFixed`, but never "-0.0". */
export function fixed(value: number, digits: number): string {
  return value.toFixed(digits).replace(/^-(?=[0.]+$)/, "");
}

/** A fraction in points, without the % sign: 0.8714 gives "87.1". */
export function points(fraction: number): string {
  return fixed(100 * fraction, 1);
}

/** The size of a lead, which is never "0.0 points". */
export function gap(fraction: number): string {
  return points(fraction) === "0.0" ? "less than 0.1 points" : `${points(fraction)} points`;
}

/** 0.8714 gives "87.1%". */
export function percent(fraction: number): string {
  return `${points(fraction)}%`;
}

export function probability(p: number): string {
  return p < 0.001 ? "< 0.001" : p.toFixed(3);
}

export function pValue(p: number): string {
  return `p ${p < 0.001 ? "" : "= "}${probability(p)}`;
}

/** A rounded span of time: "40 seconds", "3 minutes". */
export function duration(seconds: number): string {
  if (seconds < 90) return plural(Math.max(1, Math.round(seconds)), "second");
  if (seconds < 5400) return plural(Math.round(seconds / 60), "minute");
  return seconds < 172_800
    ? plural(Math.round(seconds / 3600), "hour")
    : plural(Math.round(seconds / 86_400), "day");
}
