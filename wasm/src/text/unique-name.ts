/** `name`, or else the first of `name_2`, `name_3`… that is not taken. */
export function uniqueName(name: string, taken: string[]): string {
  let candidate = name;
  for (let copy = 2; taken.includes(candidate); copy++) candidate = `${name}_${copy}`;
  return candidate;
}
