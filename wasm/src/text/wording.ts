const longestQuote = 40;
const longestList = 8;

/** "1 row", "1,200 rows". */
export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${withThousands(count)} ${count === 1 ? noun : nouns}`;
}

export function withThousands(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** The user's text, made short and safe to print in a terminal. */
export function quoted(text: string): string {
  const short = text.length > longestQuote ? `${text.slice(0, longestQuote)}…` : text;
  return `"${short.replace(/\p{Cc}/gu, " ")}"`;
}

/** "a, b and c", cut short when there are many. */
export function joined(items: string[], conjunction = "and", most = longestList): string {
  const shown = items.slice(0, most);
  const last = items.length > most ? `${withThousands(items.length - most)} more` : shown.pop();
  return shown.length > 0 ? `${shown.join(", ")} ${conjunction} ${last}` : (last ?? "");
}

export function listed(names: string[], conjunction = "and"): string {
  return joined(
    names.map((name, index) => (index < longestList ? quoted(name) : name)),
    conjunction,
  );
}
