import { concatenate } from "../concatenate";
import { KernelSmoteError } from "../errors";
import type { Table } from "../read/table";
import { plural, quoted } from "../text/wording";
import { categoriesOf } from "./categories";
import { ColumnFinder } from "./names";

/** The column that scores are also given by. */
export interface Subgroups {
  column: string;
  levels: string[];
  /** For each row, an index into `levels`. */
  codes: Int32Array;
}

const mostLevels = 50;

/** Numbers the levels of a column alike in several tables, such as the pieces of a long file. */
export class SubgroupReader {
  private readonly levels = ["(missing)"];
  private readonly places = new Map<string, number>();

  constructor(private reference: string | number) {}

  read(table: Table): Subgroups {
    const at = new ColumnFinder(table).referredTo(this.reference);
    const column = table.columns[at].name;
    // Another table may have its columns in another order.
    this.reference = column;
    const { levels, codes } = categoriesOf(table, at);
    const places = levels.map(({ key, label }) => {
      // A piece that holds only one answer may key it in another way.
      const known = this.places.get(key) ?? this.levels.indexOf(label);
      const place = known < 0 ? this.levels.push(label) - 1 : known;
      this.places.set(key, place);
      if (place <= mostLevels) return place;
      throw new KernelSmoteError(
        "bad-subgroup",
        `The subgroup column ${quoted(column)} has more than ${plural(mostLevels, "different value")}. Choose another, or cut it into bands first.`,
        { column },
      );
    });
    return { column, levels: [...this.levels], codes: codes.map((code) => (code < 0 ? 0 : places[code])) };
  }
}

/** The subgroups of a data set's rows: some of one table's, and then some of its test file's. */
export function subgroupsOf(reference: string | number, parts: [Table, Int32Array][]): Subgroups {
  const reader = new SubgroupReader(reference);
  const read = parts.map(([table]) => reader.read(table));
  const codes = parts.map(([, rows], part) => rows.map((row) => read[part].codes[row]));
  return { ...read[read.length - 1], codes: concatenate(Int32Array, codes) };
}
