import { type OptionField, optionFields } from "./fields";
import { resolveOptions } from "./resolve";
import type { Options } from "./schema";

const booleans = new Map([
  ...["", "true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);

function scalarFrom(text: string, { types, choices }: OptionField): unknown {
  const word = text.trim().toLowerCase();
  // Text that may be a name stays text: a column can be called "2020", and a label "01" or "no".
  if (types.has("string")) return text;
  if (types.has("boolean") && booleans.has(word)) return booleans.get(word);
  if (types.has("number") && word !== "" && !Number.isNaN(Number(text))) return Number(text);
  return choices.find((choice) => choice === text || choice.toLowerCase() === word) ?? text;
}

function valueFrom(text: string, field: OptionField): unknown {
  const json = field.types.has("lazy") || (field.kind === "list" && text.trimStart().startsWith("["));
  if (json) {
    try {
      return JSON.parse(text);
    } catch {
      // A list may start with a name in brackets. Anything else is refused by the schema.
    }
  }
  if (field.kind !== "list") return scalarFrom(text, field);
  const items = text.split(",").map((item) => item.trim());
  return items.filter((item) => item !== "").map((item) => scalarFrom(item, field));
}

/**
 * Reads options written as text, under their keys (`innerFolds`) or their names (`inner-folds`).
 * Returns only those given. Other keys are passed over, so that all of an element's attributes can be handed in.
 */
export function optionsFromText(texts: Record<string, string | null | undefined>): Options {
  const options: Options = Object.fromEntries(
    optionFields.flatMap((field) => {
      const text = texts[field.key] ?? texts[field.name];
      return typeof text === "string" ? [[field.key, valueFrom(text, field)]] : [];
    }),
  );
  resolveOptions(options);
  return options;
}

/** The text that `optionsFromText` reads back as `value`. */
export function optionText(field: OptionField, value: unknown): string {
  if (!Array.isArray(value)) return String(value);
  const plain = field.kind === "list" && !value.some((item) => /,|^[\s[]|\s$|^$/.test(String(item)));
  return plain ? value.join(",") : JSON.stringify(value);
}
