import * as v from "valibot";
import { optionGroups, type Options } from "./schema";

/** One option, as flags, attributes and form controls need it. */
export interface OptionField {
  key: keyof Options;
  /** The flag without its dashes, and the element's attribute. */
  name: string;
  group: keyof typeof optionGroups;
  description: string;
  kind: "flag" | "number" | "choice" | "list" | "text";
  /** Words that the option, or each item of a list, accepts. */
  choices: string[];
  default: unknown;
  /** The valibot types that the value or its items may have. */
  types: Set<string>;
}

interface SchemaNode {
  type: string;
  wrapped?: SchemaNode;
  item?: SchemaNode;
  options?: unknown[];
  literal?: unknown;
}

function nodesOf(node: SchemaNode): SchemaNode[] {
  const children = node.type === "union" ? (node.options as SchemaNode[]) : [node.wrapped ?? node.item];
  return [node, ...children.flatMap((child) => (child ? nodesOf(child) : []))];
}

function kindOf(types: Set<string>): OptionField["kind"] {
  if (types.has("array")) return "list";
  const leaves = [...types].filter((type) => type !== "optional" && type !== "union").join();
  return ({ boolean: "flag", number: "number", picklist: "choice" } as const)[leaves] ?? "text";
}

function fieldOf(
  key: string,
  group: string,
  schema: v.OptionalSchema<v.GenericSchema, unknown>,
): OptionField {
  const nodes = nodesOf(schema);
  const types = new Set(nodes.map(({ type }) => type));
  const words = nodes.flatMap((node) => (node.type === "picklist" ? (node.options ?? []) : [node.literal]));
  return {
    key: key as OptionField["key"],
    name: key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`),
    group: group as OptionField["group"],
    description: v.getDescription(schema.wrapped) ?? "",
    kind: kindOf(types),
    choices: [...new Set(words.filter((word) => typeof word === "string"))],
    default: v.getDefault(schema),
    types,
  };
}

export const optionFields: OptionField[] = Object.entries(optionGroups).flatMap(([group, entries]) =>
  Object.entries<v.OptionalSchema<v.GenericSchema, unknown>>(entries).map(([key, schema]) =>
    fieldOf(key, group, schema),
  ),
);
