import * as v from "valibot";
import { KernelSmoteError } from "../errors";

export type SavedKind = "report" | "model";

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

/** Checks the format's name and version, then the shape against `schemas[version - 1]`. Returns `value` itself. */
export function checkSaved<Schema extends v.GenericSchema>(
  kind: SavedKind,
  schemas: Schema[],
  value: unknown,
): v.InferOutput<Schema> {
  if (!v.is(v.object({ format: v.literal(`kernel-smote/${kind}`), version: v.number() }), value)) {
    throw new KernelSmoteError(`bad-${kind}`, `This is not a kernel-smote ${kind}. Choose a saved ${kind}.`);
  }
  const newest = schemas.length;
  if (value.version > newest) {
    throw new KernelSmoteError(
      `newer-${kind}`,
      `This ${kind} has format version ${value.version}, and this release reads up to version ${newest}. Open it with a newer kernel-smote.`,
    );
  }
  const { issues } = v.safeParse(schemas[value.version - 1] ?? schemas[0], value, { abortEarly: true });
  if (issues) throw damaged(kind, `${v.getDotPath(issues[0]) ?? "its content"} is missing or damaged`);
  return value;
}
