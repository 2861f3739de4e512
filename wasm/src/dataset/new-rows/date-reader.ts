import type { Problem } from "../../errors";
import { ambiguousDate } from "../../read/date-column";
import { dayOf, isDoubtful, readDate } from "../../read/dates";
import { isMissingNumber } from "../../read/missing";
import type { DateOrder } from "../../read/reading";
import { columnValues, type Table } from "../../read/table";
import type { TrainingReading } from "../training-reading";
import {
  type Cells,
  type ColumnReader,
  type Elsewhere,
  type FileContext,
  Flaw,
  type Votes,
  weigh,
} from "./column-reader";

const daysPerCentury = 36_524;

function otherOrder(order: DateOrder): DateOrder {
  return order === "dmy" ? "mdy" : "dmy";
}

/** The order that some dates prove and none contradicts. */
export function soleOrder({ dmy, mdy }: Record<DateOrder, number>): DateOrder | undefined {
  if (dmy > 0 === mdy > 0) return undefined;
  return dmy > 0 ? "dmy" : "mdy";
}

export class DateReader implements ColumnReader {
  /** The cells that are dates under one order alone. */
  readonly proofs = { dmy: 0, mdy: 0 };
  private order: DateOrder | undefined;
  private doubtful = 0;
  private firstDoubtful = "";

  constructor(
    private readonly name: string,
    private readonly trained: TrainingReading | undefined,
    private readonly file: FileContext,
  ) {
    this.order = file.dateOrder ?? trained?.dateOrder;
  }

  get votes(): Votes {
    const order = this.trained?.dateOrder;
    return order
      ? { agreeing: this.proofs[order], contrary: this.proofs[otherOrder(order)] }
      : { agreeing: 0, contrary: 0 };
  }

  read(table: Table, column: number): Cells {
    const { spellings = [], codes = [] } = table.columns[column].words ?? {};
    const dates = spellings.map((spelling) => readDate(spelling, this.trained?.lastYear));
    const isBlank = spellings.map((spelling, code) => !dates[code] && isMissingNumber(spelling));
    const numbers = columnValues(table, column);
    const values = new Float64Array(table.rows).fill(NaN);
    const flaws = new Uint8Array(table.rows);
    const [first, last] = this.trained?.range ?? [-Infinity, Infinity];
    // New rows are usually later than the training rows, so dates get twice the margin of numbers.
    const margin = last - first;
    for (let row = 0; row < table.rows; row++) {
      const code = codes[row] ?? -1;
      const date = code < 0 ? undefined : dates[code];
      if (!date) {
        flaws[row] = (code < 0 ? Number.isNaN(numbers[row]) : isBlank[code]) ? Flaw.gap : Flaw.unread;
        continue;
      }
      if (Number.isNaN(date.mdy)) this.proofs.dmy++;
      else if (Number.isNaN(date.dmy)) this.proofs.mdy++;
      else if (isDoubtful(date) && this.doubtful++ === 0) this.firstDoubtful = spellings[code];
      const day = (values[row] = dayOf(date, this.order));
      if (day < first - margin || day > last + margin) flaws[row] = Flaw.far;
      else if (this.order && Number.isNaN(date[this.order])) flaws[row] = Flaw.order;
      else if (date.shortYear && this.trained && day - daysPerCentury > first) flaws[row] = Flaw.century;
    }
    return { values, flaws };
  }

  settle(elsewhere: Elsewhere): { changed: boolean; problem?: Problem } {
    const order = this.file.dateOrder ?? this.orderShown(elsewhere);
    const changed = order !== undefined && order !== this.order;
    if (changed) this.order = order;
    const isOpen = order === undefined && this.doubtful > 0;
    return { changed, problem: isOpen ? ambiguousDate(this.name, this.firstDoubtful) : undefined };
  }

  private orderShown(elsewhere: Elsewhere): DateOrder | undefined {
    const hasProofs = this.proofs.dmy + this.proofs.mdy > 0;
    const trained = this.trained?.dateOrder;
    if (!trained) return hasProofs ? soleOrder(this.proofs) : elsewhere.order;
    const verdict = weigh(hasProofs ? this.votes : elsewhere.orders, this.doubtful);
    return { kept: trained, changed: otherOrder(trained), open: undefined }[verdict];
  }
}
