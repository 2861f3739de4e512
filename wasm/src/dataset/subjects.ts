import type { Note } from "../errors";
import { columnValues } from "../read/table";
import { plural, quoted } from "../text/wording";
import { hintsOf, namesIndividuals } from "./headings";
import { type Finding, isWrittenOnce } from "./identifiers";
import { noGroup } from "./options";
import type { Screen } from "./screening";
import type { Survey } from "./survey";
import type { Features } from "./types";

/** Which rows stay together. */
export interface Grouping {
  column: number;
  /** For each row of the table, its group or -1. */
  codes: Int32Array;
  /** Whether the column is a measurement of each subject, which the models may go on using. */
  isFeature: boolean;
  /** Whether the groups go by a part of the column's values. */
  isPart?: boolean;
  /** How it was found, unless it was asked for. */
  note?: Note;
}

/** So many columns are examined closely, and so many others bear witness. */
const mostSuspects = 6;
const mostWitnesses = 24;
const mostWitnessCells = 6e6;

/** Finds the subjects that several rows were taken from: by a column's heading, by its content, or inside a name. */
export class SubjectSearch {
  private readonly labels: Int32Array;

  /** `free` holds the columns that have no role yet. A column that turns out to name subjects gets that finding. */
  constructor(
    private readonly core: Screen,
    private readonly survey: Survey,
    private readonly findings: (Finding | undefined)[],
    private readonly free: number[],
    target: number | undefined,
  ) {
    this.labels =
      target === undefined ? new Int32Array(survey.table.rows).fill(-1) : survey.labels(target).codes;
  }

  /** The groups of the column that was asked for. Names that hardly repeat must mean the subject inside them. */
  given(column: number): Grouping {
    this.byContent(true);
    const isUnique = this.survey.distinct(column) >= 0.9 * this.survey.table.rows;
    return (
      (isUnique && !isWrittenOnce(this.survey, column) ? this.inside(column) : undefined) ??
      this.whole(column)
    );
  }

  /** People before other things, then the coarsest: keeping a family together keeps its members together. */
  best(): Grouping | undefined {
    const { survey } = this;
    const repeated = this.having("repeated identifier");
    const people = repeated.filter((column) => namesIndividuals(survey, column));
    const byContent = this.byContent(people.length > 0);
    const repeats = (column: number): number =>
      (isWrittenOnce(survey, column) ? survey.table.rows : survey.facts[column].present) -
      survey.distinct(column);
    const choices = people.length > 0 ? people : this.having("repeated identifier");
    const column = choices.sort((a, b) => repeats(b) - repeats(a)).at(0);

    const groups = column === undefined ? Infinity : survey.distinct(column);
    const names =
      people.length > 0
        ? people
        : this.having("repeated identifier", "identifier", "row number", "not plain numbers", "free text");
    for (const name of names.slice(0, mostSuspects)) {
      // A named person's rows may be grouped more widely only if their names hardly repeat.
      const most = people.length > 0 && groups < 0.9 * survey.table.rows ? 0 : groups - 1;
      const inside = most > 0 ? this.inside(name, most) : undefined;
      if (inside) return inside;
    }
    if (byContent?.isFeature && groups >= 0.9 * survey.table.rows) return byContent;
    if (column === undefined) return undefined;
    const cause = `The identifier ${this.name(column)} repeats (${this.size(groups, "value")})`;
    return { ...this.whole(column), note: groupNote(cause, "it") };
  }

  private having(...findings: (Finding | undefined)[]): number[] {
    return this.free.filter((column) => findings.includes(this.findings[column]));
  }

  private name(column: number): string {
    return quoted(this.survey.table.columns[column].name);
  }

  private size(count: number, noun: string): string {
    return `${plural(count, noun)} in ${plural(this.survey.table.rows, "row")}`;
  }

  private values(column: number): Float64Array {
    if (!this.survey.isText(column)) return columnValues(this.survey.table, column);
    return new Float64Array(this.survey.labels(column).codes).map((code) => (code < 0 ? NaN : code));
  }

  /** Some of the features other than `column`, evenly spread over the table. */
  private witnesses(column: number): Features {
    const { rows } = this.survey.table;
    const all = this.having(undefined, "codes").filter((other) => other !== column);
    const count = Math.min(all.length, mostWitnesses, Math.ceil(mostWitnessCells / rows));
    const chosen = Array.from({ length: count }, (_, at) => all[Math.floor((at * all.length) / count)]);
    const values = new Float64Array(rows * count);
    chosen.forEach((other, at) => values.set(this.values(other), at * rows));
    const levels = Int32Array.from(chosen, (other) =>
      this.survey.isText(other) ? this.survey.distinct(other) : 0,
    );
    return { rows, levels, values };
  }

  /** A blank is in no group, unless it continues the row above. */
  private whole(column: number): Grouping {
    const codes = this.survey.labels(column).codes.slice();
    if (isWrittenOnce(this.survey, column)) {
      for (let row = 1; row < codes.length; row++) if (codes[row] < 0) codes[row] = codes[row - 1];
    }
    return { column, codes, isFeature: false };
  }

  /** Once the subjects are known, their traits repeat just as an identifier does, so only `headed` ones are tried. */
  private byContent(headed: boolean): Grouping | undefined {
    const { core, survey, labels } = this;
    const suspects = this.having(undefined, "not plain numbers")
      .filter((column) => survey.isDiscrete(column) && !survey.table.columns[column].declared)
      .map((column) => ({ column, hints: hintsOf(survey, column) }))
      .filter(({ hints }) => !headed || hints.numbered)
      .map(({ column, hints }) => ({
        column,
        hints,
        suspicion: core.subjectSuspicion(this.values(column), labels, hints),
      }))
      .filter(({ suspicion }) => suspicion > 0)
      .sort((a, b) => b.suspicion - a.suspicion)
      .slice(0, mostSuspects);
    const best = suspects
      .map(({ column, hints }) => ({
        column,
        ...core.findSubjects(this.values(column), labels, this.witnesses(column), hints),
      }))
      .filter(({ found }) => found)
      .sort((a, b) => Number(b.names) - Number(a.names) || b.weight - a.weight)
      .at(0);
    if (!best) return undefined;
    const { column, names } = best;
    if (names) this.findings[column] = "repeated identifier";
    const cause = `Rows with the same ${this.name(column)} seem to come from one subject (${this.size(survey.distinct(column), "value")})`;
    return { ...this.whole(column), isFeature: !names, note: groupNote(cause, "it") };
  }

  /** The column's different values as text, in order, and each row's. */
  private names(column: number): { names: string[]; codes: Int32Array } {
    if (this.survey.isText(column)) {
      const { levels, codes } = this.survey.labels(column);
      return { names: levels.map(({ label }) => label.toLowerCase().replaceAll("\n", " ")), codes };
    }
    const values = this.values(column);
    const distinct = values
      .toSorted()
      .filter((value, at, sorted) => value !== sorted[at - 1] && !Number.isNaN(value));
    const places = new Map<number, number>();
    distinct.forEach((value, at) => places.set(value, at));
    return {
      names: Array.from(distinct, String),
      codes: Int32Array.from(values, (value) => places.get(value) ?? -1),
    };
  }

  private inside(column: number, mostGroups = Infinity): Grouping | undefined {
    const { present, low, high } = this.survey.facts[column];
    // Numbers with hardly a gap only count.
    if (high - low < 1.1 * present) return undefined;
    const { names, codes } = this.names(column);
    const { count, ofRow, example, sibling } = this.core.subjectsInNames(
      names.join("\n"),
      codes,
      this.labels,
      this.witnesses(column),
    );
    if (count === 0 || count > mostGroups) return undefined;
    const shown = (at: number): string =>
      quoted(this.survey.isText(column) ? this.survey.labels(column).levels[at].label : names[at]);
    const cause = `A part of ${this.name(column)} names a subject, as in ${shown(example)} and ${shown(sibling)} (${this.size(count, "subject")})`;
    return { column, codes: ofRow, isFeature: false, isPart: true, note: groupNote(cause, "that part") };
  }
}

function groupNote(cause: string, shared: string): Note {
  const message = `${cause}, so rows that share ${shared} stay in one fold. Set the group to "${noGroup}" if they are independent.`;
  return { code: "grouped", message };
}
