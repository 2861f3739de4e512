import { catalogue } from "../../wasm/src";

/** Sorts things under the catalogue's groups of methods, and leaves out the empty groups. */
export function byGroup<T>(items: T[], methodOf: (item: T) => string): { title: string; members: T[] }[] {
  const groupOf = (item: T): string | undefined =>
    catalogue.methods.find(({ name }) => name === methodOf(item))?.group;
  return catalogue.groups
    .map(({ name, title }) => ({ title, members: items.filter((item) => groupOf(item) === name) }))
    .filter(({ members }) => members.length > 0);
}
