// Reads new rows as a model's training rows were read, and refuses a file whose scores would mean nothing.
import { KernelSmoteError, type Note, type Problem } from "../../errors";
import { provenMark } from "../../read/decimal-mark";
import type { ReadOptions } from "../../read/options";
import type { Table } from "../../read/origin";
import { listed, plural, quoted } from "../../text/wording";
import { levelCounts } from "../features";
import { ColumnFinder } from "../names";
import type { FeatureColumn, Features } from "../types";
import {
  type Cells,
  columnForms,
  type ColumnReader,
  type FileContext,
  Flaw,
  type Votes,
} from "./column-reader";
import { DateReader, soleOrder } from "./date-reader";
import { FlawTally } from "./flaw-tally";
import { LevelReader } from "./level-reader";
import { NumberReader } from "./number-reader";

export interface NewRowOptions extends Pick<ReadOptions, "decimal" | "dateOrder"> {
  force?: boolean;
}

export interface ReadRows {
  features: Features;
  /** For each row, what is odd about it, or "". */
  warnings: string[];
}

/** The cells that are worth holding, so as not to read them twice. */
export const mostKeptCells = 4_000_000;
const mostRefusals = 4;
const mostNotes = 50;
/** About three columns' worth. */
const longestWarning = 100;

function readerFor(feature: FeatureColumn, file: FileContext): ColumnReader {
  const { name, type, reading } = feature;
  if (type === "number") return new NumberReader(name, reading, file);
  return type === "date" ? new DateReader(name, reading, file) : new LevelReader(feature, file);
}

function total(all: Votes[]): Votes {
  const sum = (side: keyof Votes): number => all.reduce((count, votes) => count + votes[side], 0);
  return { agreeing: sum("agreeing"), contrary: sum("contrary") };
}

function refusalOf(problems: Problem[]): KernelSmoteError {
  const messages = problems.slice(0, mostRefusals).map(({ message }) => message);
  if (problems.length > mostRefusals)
    messages.push(`There are ${plural(problems.length - mostRefusals, "more fault")} like these.`);
  messages.push("To score the rows as they are, set the force option (--force).");
  return new KernelSmoteError(problems[0].code, messages.join("\n"), {
    ...problems[0].details,
    forceable: true,
  });
}

/**
 * One new file, in any number of tables. `examine` them all and `settle`; if that changed how they are read,
 * examine them again. Then take the `verdict`, and only then `read` them.
 */
export class NewRows {
  /** The file's column for each of the model's, or -1. */
  readonly columns: number[];
  private readonly readers: ColumnReader[];
  private readonly problems: Problem[] = [];
  private tallies: FlawTally[];
  /** The cells as last examined, for as long as the caller keeps their table. */
  private readonly examined = new WeakMap<Table, Cells[]>();
  /** Of the file's columns of numbers and of dates, whether or not the model uses them. */
  private numberForms = 0;
  private readonly orders = { dmy: 0, mdy: 0 };

  constructor(
    private readonly schema: FeatureColumn[],
    first: Table,
    private readonly options: NewRowOptions = {},
  ) {
    const { decimal = first.origin?.options.decimal, dateOrder = first.origin?.options.dateOrder } = options;
    this.readers = schema.map((feature) =>
      readerFor(feature, { dialect: first.dialect, decimal, dateOrder }),
    );
    this.tallies = schema.map((feature) => new FlawTally(feature));
    this.columns = this.findColumns(first);
  }

  get hasWarnings(): boolean {
    return this.tallies.some((tally) => tally.notes().length > 0);
  }

  examine(table: Table): void {
    const kept: Cells[] = [];
    this.columns.forEach((column, index) => {
      const cells = this.cells(table, index);
      this.tallies[index].add(table, column, cells);
      if (table.values.length <= mostKeptCells) kept.push(cells);
    });
    this.examined.set(table, kept);
    table.columns.forEach(({ type, reading }, column) => {
      if (type === "number") for (const form of columnForms(table, column)) this.numberForms |= form;
      if (reading?.dateOrder) this.orders[reading.dateOrder]++;
    });
  }

  /** Decides how the file is spelt. True if that is not as assumed, so that it must be examined again. */
  settle(): boolean {
    const { readers } = this;
    const elsewhere = {
      mark: provenMark(this.numberForms),
      order: soleOrder(this.orders),
      marks: total(
        readers.filter((reader) => reader instanceof NumberReader).flatMap(({ marks }) => marks.votes),
      ),
      orders: total(readers.filter((reader) => reader instanceof DateReader).map(({ votes }) => votes)),
    };
    const outcomes = readers.map((reader) => reader.settle(elsewhere));
    for (const { problem } of outcomes) if (problem) this.problems.push(problem);
    const changed = outcomes.some((outcome) => outcome.changed);
    if (changed) this.tallies = this.schema.map((feature) => new FlawTally(feature));
    return changed;
  }

  /** Refuses the file, or says what is odd in it. */
  verdict(): Note[] {
    const inDoubt = new Set(this.problems.map(({ details }) => details?.column));
    const refusals = this.tallies.flatMap((tally) => tally.refusal() ?? []);
    const problems = [...this.problems, ...refusals.filter(({ details }) => !inDoubt.has(details?.column))];
    if (problems.length > 0 && !this.options.force) throw refusalOf(problems);
    const notes: Note[] = [
      ...problems.map(({ code, message }) => ({
        code,
        message: `Scored by force. ${message}`,
        rank: "caveat" as const,
      })),
      ...this.tallies.flatMap((tally) => tally.notes()),
    ];
    return notes.slice(0, mostNotes);
  }

  read(table: Table): ReadRows {
    const { rows } = table;
    const values = new Float64Array(rows * this.schema.length);
    const warnings = new Array<string>(rows).fill("");
    const kept = this.examined.get(table);
    this.tallies.forEach((tally, index) => {
      const cells = kept?.at(index) ?? this.cells(table, index);
      values.set(cells.values, index * rows);
      for (let row = 0; row < rows; row++) {
        const warning = cells.flaws[row] === Flaw.none ? undefined : tally.warning(cells.flaws[row]);
        if (warning === undefined || warnings[row].endsWith("…")) continue;
        const isFull = warnings[row].length > longestWarning;
        warnings[row] += warnings[row] === "" ? warning : `; ${isFull ? "…" : warning}`;
      }
    });
    return { features: { rows, levels: levelCounts(this.schema), values }, warnings };
  }

  private cells(table: Table, index: number): Cells {
    if (this.columns[index] >= 0) return this.readers[index].read(table, this.columns[index]);
    return {
      values: new Float64Array(table.rows).fill(NaN),
      flaws: new Uint8Array(table.rows).fill(Flaw.gap),
    };
  }

  private findColumns(table: Table): number[] {
    const finder = new ColumnFinder(table);
    const columns = this.schema.map(({ name }) => finder.named(name));
    const missing = this.schema.filter((_, index) => columns[index] < 0).map(({ name }) => name);
    if (missing.length > 0) {
      const message = `The file lacks ${plural(missing.length, "column")} that the model needs: ${listed(missing)}. Add or rename them.`;
      const problem = { code: "missing-column", message, details: { columns: missing } };
      if (missing.length === columns.length) throw KernelSmoteError.from(problem);
      if (!this.options.force) throw refusalOf([problem]);
      this.problems.push(problem);
    }
    const used = new Set(columns);
    this.schema.forEach(({ name, reading }, index) => {
      const twin = columns[index] < 0 ? -1 : finder.twinOf(columns[index]);
      if (twin < 0 || used.has(twin) || reading?.doubled) return;
      const message = `Column ${quoted(name)} is in the file twice. Remove or rename the one that the model should not use.`;
      this.problems.push({ code: "doubled-column", message, details: { column: name } });
    });
    return columns;
  }
}

/** A whole table under the readings of a training table's `schema`, as in scoring. */
export function featuresFor(
  schema: FeatureColumn[],
  table: Table,
  options?: NewRowOptions,
): ReadRows & { notes: Note[] } {
  const rows = new NewRows(schema, table, options);
  rows.examine(table);
  if (rows.settle()) rows.examine(table);
  return { notes: rows.verdict(), ...rows.read(table) };
}
