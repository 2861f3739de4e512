import { positionName } from "../read/layout";
import type { Table } from "../read/table";
import { categoriesOf, isBlank, withoutUnknown, type Categories } from "./categories";
import { nameWords } from "./names";

/** The facts about a column that its role is decided by. */
export interface Facts {
  /** Cells that are not missing. */
  present: number;
  /** Numbers only: whether none has a fraction, and their range. */
  whole: boolean;
  low: number;
  high: number;
}

/** Answers questions about a table's columns, working each answer out once and only when asked. */
export class Survey {
  readonly facts: Facts[];
  private readonly categoryViews = new Map<number, Categories>();
  private readonly wordViews = new Map<number, string>();

  constructor(readonly table: Table) {
    this.facts = table.columns.map(({ type }, column) => {
      if (type !== "text") return numberFacts(table.values, column * table.rows, table.rows);
      const present = this.categories(column).levels.reduce((sum, level) => sum + level.count, 0);
      return { present, whole: false, low: NaN, high: NaN };
    });
  }

  categories(column: number): Categories {
    const categories = this.categoryViews.get(column) ?? categoriesOf(this.table, column);
    this.categoryViews.set(column, categories);
    return categories;
  }

  /** The column as classes, groups or folds, where `NA` and "unknown" are no values unless the file declares them. */
  labels(column: number): Categories {
    const categories = this.categories(column);
    if (this.table.columns[column].levels) return categories;
    const hasBlank = categories.levels.some(({ label }) => isBlank(label));
    return withoutUnknown(hasBlank ? categoriesOf(this.table, column, true) : categories);
  }

  /** The column's name as lower-case words; empty if it has none. */
  words(column: number): string {
    const { name } = this.table.columns[column];
    const words = this.wordViews.get(column) ?? (name === positionName(column) ? "" : nameWords(name));
    this.wordViews.set(column, words);
    return words;
  }

  isText(column: number): boolean {
    return this.table.columns[column].type === "text";
  }

  /** Whether its values could be names or codes: text, or whole numbers that are not dates. */
  isDiscrete(column: number): boolean {
    return this.isText(column) || (this.facts[column].whole && this.table.columns[column].type === "number");
  }

  /** How many different values it has. Counting may stop once past `enough`. */
  distinct(column: number, enough = Infinity): number {
    if (this.isText(column)) return this.categories(column).levels.length;
    const { rows, values } = this.table;
    const seen = new Set<number>();
    for (let at = column * rows; at < (column + 1) * rows && seen.size <= enough; at++) {
      if (!Number.isNaN(values[at])) seen.add(values[at]);
    }
    return seen.size;
  }
}

function numberFacts(values: Float64Array, start: number, rows: number): Facts {
  let present = 0;
  let whole = true;
  let low = Infinity;
  let high = -Infinity;
  for (let at = start; at < start + rows; at++) {
    const value = values[at];
    if (Number.isNaN(value)) continue;
    present++;
    whole &&= Number.isInteger(value);
    if (value < low) low = value;
    if (value > high) high = value;
  }
  return { present, whole, low, high };
}
