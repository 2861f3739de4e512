const anywhere =
  /^(|\?|n\/a|#n\/a|nan|null|<null>|<na>|\\n|#(div\/0!|value!|ref!|num!|null!|name\?|nv|wert!))$/i;

/** Among categories these can be real values: NA is North America, and "none" is an answer. */
const amongNumbers = /^(na|n\.a\.?|n\.?d\.?|nat|none|nil|missing|unknown|undefined|\.[a-z]?|[-–—_*?]+)$/i;

export function isMissingText(cell: string): boolean {
  return anywhere.test(cell);
}

export function isMissingNumber(cell: string): boolean {
  return anywhere.test(cell) || amongNumbers.test(cell);
}
