import * as v from "valibot";
import { KernelSmoteError } from "../errors";

export type SavedKind = "report" | "model";

export const finite = v.pipe(v.number(), v.finite());
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const notesSchema = v.array(
  v.object({ code: v.string(), message: v.string(), rank: v.optional(v.picklist(["headline", "caveat"])) }),
);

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

/** Whether a text is a saved report or model. A damaged one still counts, so that it is refused as such. */
export function savedKind(text: string): SavedKind | undefined {
  return /^\s*\{/.test(text)
    ? (/"format"\s*:\s*"kernel-smote\/(report|model)"/.exec(text)?.[1] as SavedKind | undefined)
    : undefined;
}

export function damaged(kind: SavedKind, cause: string): KernelSmoteError {
  return new KernelSmoteError(
    `bad-${kind}`,
    `This ${kind} cannot be opened: ${cause}. Use an unchanged copy, or make the ${kind} again.`,
  );
}

export function parseSavedJson(kind: SavedKind, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(kind, "it is cut short, or is not JSON");
  }
}

/** Checks the format's name, its version and then its shape. Returns `value` itself. */
export function checkSaved<T>(
  kind: SavedKind,
  newest: number,
  schema: v.GenericSchema<unknown, T>,
  value: unknown,
): T {
  if (!v.is(v.object({ format: v.literal(`kernel-smote/${kind}`), version: v.number() }), value)) {
    throw new KernelSmoteError(`bad-${kind}`, `This is not a kernel-smote ${kind}. Choose a saved ${kind}.`);
  }
  if (value.version > newest) {
    throw new KernelSmoteError(
      `newer-${kind}`,
      `This ${kind} has format version ${value.version}, and this release reads up to version ${newest}. Open it with a newer kernel-smote.`,
    );
  }
  const { issues } = v.safeParse(schema, value, { abortEarly: true });
  if (issues) throw damaged(kind, `${v.getDotPath(issues[0]) ?? "its content"} is missing or damaged`);
  return value as T;
}
