import type { Problem } from "../../errors";
import { doubtfulForms, inRole, marks } from "../../read/decimal-mark";
import { isMissingNumber } from "../../read/missing";
import { readNumber } from "../../read/numbers";
import type { Reading } from "../../read/reading";
import type { Table } from "../../read/table";
import { isKnownUnit, mixedUnits, percentScale, percentToFraction, unitKey, unitOf } from "../../read/units";
import { answerOf, valueKey } from "../spelling";
import type { TrainingReading } from "../training-reading";
import {
  type Cells,
  columnForms,
  type ColumnReader,
  type Elsewhere,
  type FileContext,
  Flaw,
  nearTo,
  writtenValues,
} from "./column-reader";
import { MarkEvidence } from "./mark-evidence";

/** A word as a number, with its mark taken as decimal; or NaN, and why. */
interface Word {
  value: number;
  form: number;
  unit: string;
  flaw: number;
}

const mostUnits = 100;

export class NumberReader implements ColumnReader {
  readonly marks: MarkEvidence;
  private readonly isNear: (value: number) => boolean;
  private conventions: Pick<Reading, "unit" | "percent">;
  private readonly units = new Set<string>();
  private spellingsWithUnit = 0;
  private largestBare = -1;

  constructor(
    private readonly name: string,
    private readonly trained: TrainingReading | undefined,
    file: FileContext,
  ) {
    this.marks = new MarkEvidence(name, trained, file);
    this.isNear = nearTo(trained?.range);
    this.conventions = trained ?? { percent: "fraction" };
  }

  read(table: Table, column: number): Cells {
    const { words } = table.columns[column];
    const known = words?.spellings.map((spelling) => this.readWord(spelling)) ?? [];
    const forms = columnForms(table, column);
    const values = writtenValues(table, column);
    const flaws = new Uint8Array(table.rows);
    // Where 38% was 0.38, a bare 38 is in another unit.
    const farBare = this.trained?.unit === "%" && this.trained.percent === "fraction" ? Flaw.unit : Flaw.far;
    for (let row = 0; row < table.rows; row++) {
      const word = words && words.codes[row] >= 0 ? known[words.codes[row]] : undefined;
      const written = word ? word.value : values[row];
      if (Number.isNaN(written)) {
        [values[row], flaws[row]] = [NaN, word?.flaw ?? Flaw.gap];
        continue;
      }
      if (!word) this.largestBare = Math.max(this.largestBare, Math.abs(written));
      values[row] = this.valueOf(written, word?.form ?? forms[row], word?.unit, table.lines[row]);
      if (word?.flaw) flaws[row] = word.flaw;
      else if (!this.isNear(values[row])) flaws[row] = word ? Flaw.far : farBare;
    }
    return { values, flaws };
  }

  settle(elsewhere: Elsewhere): { changed: boolean; problem?: Problem } {
    const { changed, problem } = this.marks.settle(elsewhere);
    const clash = this.trained?.unit ? undefined : mixedUnits(this.name, this.units);
    if (this.trained || this.units.size === 0) return { changed, problem: problem ?? clash };
    // A model of format 1 remembers nothing, so the whole file decides, as it does in training.
    const unit = unitOf(this.units, this.spellingsWithUnit, this.largestBare >= 0);
    this.conventions = { unit, percent: percentScale(this.largestBare) };
    return { changed: true, problem: problem ?? clash };
  }

  private scaled(value: number, unit: string | undefined): number {
    return unit === "%" && this.conventions.percent === "fraction" ? percentToFraction(value) : value;
  }

  private valueOf(written: number, form: number, unit: string | undefined, line: number): number {
    if (!(form & doubtfulForms)) {
      this.marks.addCertain(form, written);
      return this.scaled(written, unit);
    }
    const mark = marks[form === marks[0].doubt ? 0 : 1];
    const asDecimals = this.scaled(written, unit);
    const asThousands = this.scaled(inRole(written, "thousands"), unit);
    this.marks.addDoubtful(mark, written, line, this.isNear(asDecimals), this.isNear(asThousands));
    return this.marks.roles[mark.name] === "decimals" ? asDecimals : asThousands;
  }

  private readWord(spelling: string): Word {
    const number = readNumber(spelling);
    if (!number) {
      const key = valueKey(spelling);
      const remembered = this.trained?.words?.find(({ word }) => word === key);
      const value = remembered ? (remembered.value ?? NaN) : this.trained?.binary ? answerOf(key) : NaN;
      const absence = isMissingNumber(spelling) ? Flaw.gap : Flaw.unread;
      return { value, form: 0, unit: "", flaw: Number.isNaN(value) ? absence : Flaw.none };
    }
    const unit = unitKey(number.unit);
    if (unit !== "") this.spellingsWithUnit++;
    if (unit !== "" && this.units.size < mostUnits) this.units.add(unit);
    const isOwn = unit === "" || unit === this.conventions.unit;
    if (!isOwn && !isKnownUnit(unit)) return { value: NaN, form: 0, unit, flaw: Flaw.unread };
    return {
      value: number.value,
      form: number.form,
      unit,
      flaw: !isOwn && this.trained?.unit ? Flaw.unit : Flaw.none,
    };
  }
}
