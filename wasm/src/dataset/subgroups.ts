import { concatenate } from "../concatenate";
import { KernelSmoteError } from "../errors";
import type { Table } from "../read/table";
import { plural, quoted } from "../text/wording";
import { categoriesOf } from "./categories";
import { valueKey } from "./spelling";

/** The column that scores are also given by. */
export interface Subgroups {
  column: string;
  levels: string[];
  /** For each row, an index into `levels`. */
  codes: Int32Array;
}

const mostLevels = 50;
const blank = "(missing)";

function tooManyLevels(column: string): KernelSmoteError {
  return new KernelSmoteError(
    "bad-subgroup",
    `The subgroup column ${quoted(column)} has more than ${plural(mostLevels, "different value")}. Choose another, or cut it into bands first.`,
    { column },
  );
}

export function subgroupsOf(table: Table, at: number): Subgroups {
  const column = table.columns[at].name;
  const { levels, codes } = categoriesOf(table, at);
  if (levels.length > mostLevels) throw tooManyLevels(column);
  return {
    column,
    levels: [...levels.map(({ label }) => label), blank],
    codes: codes.map((code) => (code < 0 ? levels.length : code)),
  };
}

/** Pieces of a long file each number their own levels, and may spell one differently. */
export function joinSubgroups(pieces: Subgroups[]): Subgroups {
  const { column } = pieces[0];
  const levels: string[] = [];
  const placeOf = (level: string): number => {
    const place = levels.findIndex((known) => valueKey(known) === valueKey(level));
    return place < 0 ? levels.push(level) - 1 : place;
  };
  const codes = pieces.map((piece) => {
    const places = piece.levels.map(placeOf);
    if (levels.length > mostLevels + 1) throw tooManyLevels(column);
    return piece.codes.map((code) => places[code]);
  });
  return { column, levels, codes: concatenate(Int32Array, codes) };
}
