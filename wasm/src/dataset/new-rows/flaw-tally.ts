import type { Note, Problem } from "../../errors";
import { dateOfDay } from "../../read/dates";
import { columnValues, type Table } from "../../read/table";
import { listed, plural, quoted } from "../../text/wording";
import { isTiny } from "../training-reading";
import type { FeatureColumn } from "../types";
import { type Cells, Flaw } from "./column-reader";

/** A run of flawed cells is put down to chance unless the training rows make it rarer than this. */
const leastChance = 1e-9;
const mostExamples = 3;

const wording: Record<number, { code: string; phrase: string }> = {
  [Flaw.gap]: { code: "missing-cells", phrase: "empty" },
  [Flaw.unread]: { code: "stray-text", phrase: "unreadable" },
  [Flaw.far]: { code: "far-values", phrase: "far outside the training range" },
  [Flaw.unit]: { code: "other-unit", phrase: "in another unit" },
  [Flaw.order]: { code: "other-date-order", phrase: "in another date order" },
  [Flaw.century]: { code: "doubtful-century", phrase: "of a doubtful century" },
};
const unknownLevel = { code: "unseen-levels", phrase: "not known to the model" };

interface Found {
  cells: number;
  line: number;
  examples: Set<string>;
}

function cellText(table: Table, column: number, row: number): string {
  const { words } = table.columns[column];
  return words?.spellings[words.codes[row]] ?? String(columnValues(table, column)[row]);
}

/** Counts one column's flawed cells, and says whether they are odd rows or leave the column meaningless. */
export class FlawTally {
  private rows = 0;
  /** Counted until a value is found that is neither tiny nor 0. */
  private tiny: number | undefined = 0;
  private readonly found = new Map<number, Found>();

  constructor(private readonly feature: FeatureColumn) {}

  /** `column` is -1 where the file lacks it. */
  add(table: Table, column: number, { values, flaws }: Cells): void {
    this.rows += flaws.length;
    const range = this.feature.reading?.range;
    for (let row = 0; range && this.tiny !== undefined && row < values.length; row++) {
      if (values[row]) this.tiny = isTiny(values[row], range) ? this.tiny + 1 : undefined;
    }
    for (let row = 0; row < flaws.length; row++) {
      const flaw = flaws[row];
      if (flaw === Flaw.none) continue;
      const found = this.found.get(flaw) ?? { cells: 0, line: table.lines[row], examples: new Set() };
      if (found.cells++ === 0) this.found.set(flaw, found);
      if (flaw !== Flaw.gap && found.examples.size < mostExamples)
        found.examples.add(cellText(table, column, row));
    }
  }

  /** What to write beside a row with this flaw. Nothing for a gap, where the training rows had gaps too. */
  warning(flaw: number): string | undefined {
    const { name, reading } = this.feature;
    const isRoutine = flaw === Flaw.gap && reading?.gaps !== 0 && !this.isEmpty();
    return isRoutine ? undefined : `${name}: ${this.wordingOf(flaw).phrase}`;
  }

  notes(): Note[] {
    return [...this.found]
      .filter(([flaw]) => this.warning(flaw))
      .map(([flaw, { cells, line, examples }]) => {
        const { code, phrase } = this.wordingOf(flaw);
        const shown = examples.size > 0 ? `${listed([...examples])}; ` : "";
        const message = `Column ${quoted(this.feature.name)} has ${plural(cells, "cell that is", "cells that are")} ${phrase} (${shown}first on line ${line}).`;
        return { code, message };
      });
  }

  refusal(): Problem | undefined {
    const { name, type, reading } = this.feature;
    const refuse = (code: string, fault: string): Problem => ({
      code,
      message: `Column ${quoted(name)} ${fault}`,
      details: { column: name },
    });
    const filled = this.rows - this.count(Flaw.gap);
    const such = (flaw: number): string => listed([...(this.found.get(flaw)?.examples ?? [])]);
    if (this.isEmpty()) return refuse("empty-column", "is empty. Fill it in, or train a model without it.");

    const foreign = this.count(Flaw.unit);
    if (foreign > filled / 10 && (foreign > 1 || filled === 1)) {
      const unit = quoted(reading?.unit ?? "");
      return refuse(
        "other-unit",
        `was in ${unit} when the model was trained, but here has ${such(Flaw.unit)}. Write it in ${unit}.`,
      );
    }
    // Where only yes and no are known, a stray M shows that F is not false.
    const tolerated = type === "category" ? 0.9 : type === "yes-no" || reading?.binary ? 0.25 : 0.5;
    const unread = this.count(Flaw.unread);
    if (unread > tolerated * filled && this.isBeyondChance(unread, reading?.unread)) {
      return refuse(
        type === "category" ? "unknown-levels" : "wrong-column-type",
        `held ${this.trainedValues()} when the model was trained, but here has ${such(Flaw.unread)}. Write it as it was then.`,
      );
    }
    const isMostlyFar = this.count(Flaw.far) > Math.max(1, filled / 2);
    if (!isMostlyFar && !this.isShrunk()) return undefined;
    const fault = isMostlyFar
      ? `most of its values here are far outside that range, such as ${such(Flaw.far)}`
      : "all its values here are tiny beside that";
    const remedy =
      type === "date"
        ? "Check the dates, or train a model without this column."
        : "Check its unit and the decimal mark, or train on rows like these.";
    return refuse(
      "out-of-range",
      `ran from ${this.rangeText()} when the model was trained, but ${fault}. ${remedy}`,
    );
  }

  private count(flaw: number): number {
    return this.found.get(flaw)?.cells ?? 0;
  }

  private isEmpty(): boolean {
    return this.count(Flaw.gap) === this.rows && this.isBeyondChance(this.rows, this.feature.reading?.gaps);
  }

  /** A range that reaches down to 0 holds values in a larger unit too. Only their number gives them away. */
  private isShrunk(): boolean {
    const { tiny: inTraining = Infinity, rows = 0, gaps = 0 } = this.feature.reading ?? {};
    const { tiny = 0 } = this;
    return inTraining < Math.min(tiny, (rows - gaps) / 4) && this.isBeyondChance(tiny, inTraining + 1);
  }

  /** One cell is an odd row, never a column. A model of format 1 may have had any share of such cells. */
  private isBeyondChance(cells: number, inTraining: number | undefined): boolean {
    const share = inTraining === undefined ? 0.25 : inTraining / (this.feature.reading?.rows ?? 1);
    return cells > 1 && share ** cells < leastChance;
  }

  private wordingOf(flaw: number): { code: string; phrase: string } {
    const hasLevels = this.feature.type === "category" || this.feature.type === "yes-no";
    return flaw === Flaw.unread && hasLevels ? unknownLevel : wording[flaw];
  }

  private trainedValues(): string {
    const { feature } = this;
    if (feature.type === "category") return listed(feature.levels.filter(Boolean));
    if (feature.type === "yes-no") return "yes and no";
    return `${feature.type}s${feature.reading?.unit ? ` in ${quoted(feature.reading.unit)}` : ""}`;
  }

  private rangeText(): string {
    const { type, reading } = this.feature;
    const spell = (value: number): string =>
      type === "date" ? dateOfDay(value).toISOString().slice(0, 10) : String(Number(value.toPrecision(6)));
    return (reading?.range ?? []).map(spell).join(" to ");
  }
}
