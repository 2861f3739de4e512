import { doubtfulForms, imposedMark, inRole, marks, roleUnder } from "../../read/decimal-mark";
import type { Table } from "../../read/table";
import { isBlank, spelledCells } from "../categories";
import { spellingReader } from "../features";
import type { FeatureColumn } from "../types";
import {
  type Cells,
  columnForms,
  type ColumnReader,
  type FileContext,
  Flaw,
  writtenValues,
} from "./column-reader";

/** For categories and for yes or no. The known levels settle every doubt, so no evidence is needed. */
export class LevelReader implements ColumnReader {
  private readonly levelOf: (label: string) => number;

  constructor(
    private readonly feature: FeatureColumn,
    private readonly file: FileContext,
  ) {
    this.levelOf = spellingReader(feature);
  }

  read(table: Table, column: number): Cells {
    const { labels, codes } = spelledCells(table, column);
    const cells = ["", ...labels].map((label) => this.readLabel(label));
    const forms = columnForms(table, column);
    const written = writtenValues(table, column);
    const { words } = table.columns[column];
    const values = new Float64Array(table.rows);
    const flaws = new Uint8Array(table.rows);
    for (let row = 0; row < table.rows; row++) {
      const isDoubtful = forms[row] & doubtfulForms && (words?.codes[row] ?? -1) < 0;
      const { value, flaw } = isDoubtful
        ? this.readDoubtful(written[row], forms[row])
        : cells[codes[row] + 1];
      values[row] = value;
      flaws[row] = flaw;
    }
    return { values, flaws };
  }

  settle(): { changed: boolean } {
    return { changed: false };
  }

  private readLabel(label: string): { value: number; flaw: number } {
    const value = this.levelOf(label);
    if (value >= 0) return { value, flaw: Flaw.none };
    const isGap = Number.isNaN(value) && (this.feature.type === "category" || isBlank(label));
    return { value, flaw: isGap ? Flaw.gap : Flaw.unread };
  }

  private readDoubtful(written: number, form: number): { value: number; flaw: number } {
    const mark = marks[form === marks[0].doubt ? 0 : 1];
    const imposed = imposedMark(mark, { dialect: this.file.dialect, given: this.file.decimal });
    const likely = roleUnder(imposed, mark) ?? this.feature.reading?.[mark.name] ?? "decimals";
    const cell = this.readLabel(String(inRole(written, likely)));
    if (cell.flaw === Flaw.none || imposed) return cell;
    return this.readLabel(String(inRole(written, likely === "decimals" ? "thousands" : "decimals")));
  }
}
