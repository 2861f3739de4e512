import * as v from "valibot";

export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const numbers = v.array(finite);
export const integers = v.array(v.pipe(v.number(), v.integer()));

/** An object keyed by users' names. Unlike `v.record`, it also checks a key called `__proto__`. */
export function byName<T>(value: v.GenericSchema<T>): v.GenericSchema<Record<string, T>> {
  return v.custom<Record<string, T>>(
    (input) =>
      typeof input === "object" &&
      input !== null &&
      !Array.isArray(input) &&
      Object.values(input).every((entry) => v.is(value, entry)),
  );
}
