import type { Description, Options } from "../../wasm/src";
import { noGroup, type Role } from "../../wasm/src/presentation";

/** These name values of the class column, so they mean nothing once it changes. */
const noClassChoices = {
  positive: undefined,
  mergeClasses: undefined,
  dropClasses: undefined,
  blankClass: undefined,
};

const listOfRole = { number: "numbers", category: "categories", ignored: "ignore" } as const;

function withoutRole(options: Options, { columns }: Description, name: string): Options {
  const index = columns.findIndex((column) => column.name === name);
  const position = String(index + 1);
  // An attribute may have given the column by its position, unless another column has that number as its name.
  const aliases = columns.some((column) => column.name === position) ? [name] : [name, position];
  const changes: Options = {};
  for (const key of Object.values(listOfRole)) {
    const others = options[key]?.filter((entry) => !aliases.includes(String(entry)));
    changes[key] = others?.length ? others : undefined;
  }
  const { role } = columns[index];
  if (role === "target") Object.assign(changes, noClassChoices, { target: undefined });
  if (role === "group") changes.group = noGroup;
  if (role === "fold") changes.foldColumn = undefined;
  if (role === "time") changes.timeColumn = undefined;
  return { ...options, ...changes };
}

/** The options that give a column `role` in place of the one it has. */
export function withRole(options: Options, description: Description, name: string, role: Role): Options {
  const freed = withoutRole(options, description, name);
  if (role === "target") return { ...freed, ...noClassChoices, target: name };
  if (role === "group") return { ...freed, group: name };
  if (role === "fold") return { ...freed, foldColumn: name };
  if (role === "time") return { ...freed, timeColumn: name };
  const key = listOfRole[role];
  return { ...freed, [key]: [...(freed[key] ?? []), name] };
}

/** `name` is a column's, or stands for the order of the rows. */
export function withTime(options: Options, description: Description, name: string | undefined): Options {
  const column = description.columns.find((each) => each.name === name);
  return column ? withRole(options, description, column.name, "time") : { ...options, timeColumn: name };
}

export function withoutColumns(options: Options, description: Description, names: string[]): Options {
  return names.reduce((changed, name) => withRole(changed, description, name, "ignored"), options);
}

export function withClasses(
  options: Options,
  key: "mergeClasses" | "dropClasses",
  labels: (string | number)[],
): Options {
  return { ...options, [key]: [...new Set([...(options[key] ?? []), ...labels])] };
}
