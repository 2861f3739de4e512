import { plural, quoted } from "../text/wording";
import { Form } from "./numbers";
import type { RawColumn } from "./cell-store";
import type { Column } from "./table";

const noneWord = /^(none|nil)$/i;

/** Whether 0 is absent and would be the next value down, as it is from 1, 2, 3 or from 5, 10, 20. */
function stopsShortOfZero(values: Float64Array): boolean {
  const sorted = Float64Array.from(new Set(values.filter((value) => !Number.isNaN(value)))).sort();
  return (
    sorted.length > 1 &&
    sorted[0] > 0 &&
    sorted.every((value, at) => at === 0 || value - sorted[at - 1] > 0.999 * sorted[0])
  );
}

/**
 * Reads "None" in a count as 0. Python writes a blank so too: if the word stands in any column of numbers where
 * it cannot be 0, it is missing in all of them.
 */
export function readNoneAsZero(columns: Column[], raws: RawColumn[]): void {
  const having = [...columns.keys()].filter((at) => {
    const { type, words, declared } = columns[at];
    return type === "number" && !declared && words?.spellings.some((spelling) => noneWord.test(spelling));
  });
  if (!having.every((at) => stopsShortOfZero(raws[at].values))) return;
  for (const at of having) {
    const { name, words } = columns[at];
    const isNone = words?.spellings.map((spelling) => noneWord.test(spelling)) ?? [];
    let cells = 0;
    words?.codes.forEach((code, row) => {
      if (code < 0 || !isNone[code]) return;
      [raws[at].values[row], raws[at].forms[row]] = [0, Form.bare];
      cells++;
    });
    const word = quoted(words?.spellings[isNone.indexOf(true)] ?? "");
    const message = `Column ${quoted(name)} is a count with ${word} in ${plural(cells, "cell")}, read as 0. Empty those cells if they are unknown.`;
    (columns[at].notes ??= []).push({ code: "none-is-zero", message });
  }
}
