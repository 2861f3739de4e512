import type { RawColumn } from "./cell-store";
import { provenOrders, settleDates } from "./date-column";
import { provenMark, settleMarks } from "./decimal-mark";
import { Form } from "./numbers";
import type { ReadOptions } from "./options";
import type { DateOrder, DecimalMark } from "./reading";
import type { Column, Dialect } from "./table";
import { readWords, scalePercentages, type WordReading } from "./word-column";

export type Heading = Pick<Column, "name" | "declared">;

/** Types columns by the evidence of every row it has been shown, in this batch or an earlier one. */
export class ColumnTyper {
  private numberForms = 0;
  private readonly dateOrders = new Set<DateOrder>();

  constructor(
    private readonly headings: Heading[],
    private readonly dialect: Pick<Dialect, "format" | "separator">,
    private readonly options: ReadOptions,
  ) {}

  /** The decimal mark that the file's numbers prove. */
  get mark(): DecimalMark | undefined {
    return provenMark(this.numberForms);
  }

  /** Leaves each raw column's `values` holding its final numbers. */
  type(raws: RawColumn[], lines: Int32Array): Column[] {
    const readings = new Map<number, WordReading>();
    const columns = raws.map((raw, index) => {
      const { name, declared } = this.headings[index];
      const column: Column = { name, type: "number" };
      if (declared) column.declared = declared;
      if (raw.mask & Form.word) {
        const reading = readWords(column, raw, lines);
        column.words = reading.words;
        readings.set(index, reading);
        for (const order of provenOrders(reading.dates ?? [])) this.dateOrders.add(order);
      }
      if (raw.mask & Form.empty) blankEmptyCells(raw);
      if (column.type === "number") this.numberForms |= raw.mask;
      return column;
    });

    const context = { dialect: this.dialect, given: this.options.decimal, elsewhere: this.mark };
    const dateOrder = this.dateOrders.size === 1 ? [...this.dateOrders][0] : undefined;
    columns.forEach((column, index) => {
      const { values } = raws[index];
      const reading = readings.get(index);
      if (reading?.dates) {
        const days = settleDates(column, reading.dates, this.options.dateOrder, dateOrder);
        reading.words.codes.forEach((spelling, row) => (values[row] = days[spelling] ?? NaN));
      } else {
        settleMarks(column, raws[index], context, lines);
        if (reading) scalePercentages(values, reading);
      }
    });
    return columns;
  }
}

function blankEmptyCells({ values, forms }: RawColumn): void {
  for (let row = 0; row < values.length; row++) if (forms[row] === Form.empty) values[row] = NaN;
}
