import type { Note } from "../errors";
import { quoted } from "../text/wording";
import type { Profile } from "./header";
import type { Row } from "./row";

const totalWord =
  /^((grand |sub)?totals?|sum|mean|average|avg\.?|median|summe|gesamt|mittelwert|moyenne|totale|totaal|合計|合计|总计)( rank| result| \(.*\))?:?$/i;
/** Also a name, or South Dakota: these count only below a total, or in a row with gaps. */
const statisticWord = /^(min|max|count|sd|std|stdev)$/i;
const longestFooter = 50;
const nothing: Row[] = [];

function leadOf(row: Row): string {
  return row.cell(row.firstFilled()).trim();
}

/** Holds back the rows that are totals, notes or an export's last words, unless more data follows them. */
export class Footer {
  private held: Row[] = [];
  /** Words such as "average" that have proved to be values of the table. */
  private readonly values = new Set<string>();
  private isAfterBlank = false;
  /** In a double-spaced file, a blank line sets nothing apart. */
  private wasAfterBlank = false;

  /** With `everyRow`, only a line that cannot be a row is held. */
  constructor(
    private readonly profile: Profile,
    private readonly width: number,
    private readonly everyRow: boolean,
  ) {}

  /** Whether the last rows were data, with no blank line among them. */
  get isIdle(): boolean {
    return this.held.length === 0 && !this.isAfterBlank && !this.wasAfterBlank;
  }

  addBlank(): void {
    this.isAfterBlank = true;
  }

  /** Keeps the row if it may be part of a footer. `lead` is its first filled cell, in column `first`. */
  holds(row: Row, first: number, lead: string): boolean {
    if (this.held.length === longestFooter) return false;
    const isRagged = row.length < this.width || row.firstFilled(this.width) >= 0;
    if (this.everyRow && !isRagged) return false;
    const isFooter = this.isTotal(row, first, lead) ?? this.isNote(row, first, lead, isRagged);
    if (isFooter) this.held.push(row.copy());
    return isFooter;
  }

  /** A row of data has come, so the rows that were held are data too. */
  release(): Row[] {
    this.wasAfterBlank = this.isAfterBlank;
    this.isAfterBlank = false;
    const { held } = this;
    if (held.length === 0) return nothing;
    this.held = [];
    for (const lead of held.map(leadOf)) {
      if (totalWord.test(lead) || statisticWord.test(lead)) this.values.add(lead);
    }
    return held;
  }

  notes(): Note[] {
    return this.held.map((row) => ({
      code: "footer-skipped",
      message: `Skipped line ${row.line}, ${quoted(leadOf(row))}, as a total or a note below the table.`,
    }));
  }

  /** Nothing if the row does not open with a word such as "Total". */
  private isTotal(row: Row, first: number, lead: string): boolean | undefined {
    const isStatistic = statisticWord.test(lead) && (this.held.length > 0 || row.cells().includes(""));
    if (!isStatistic && !totalWord.test(lead)) return undefined;
    const isRepeat = this.held.some((held) => leadOf(held) === lead);
    return !isRepeat && !this.values.has(lead) && first < this.width - 1;
  }

  /** A note is unlike the table's rows. A row that was cut short is like them, and must be refused. */
  private isNote(row: Row, first: number, lead: string, isRagged: boolean): boolean {
    const { profile, width } = this;
    const isSetOff = this.held.length > 0 || (this.isAfterBlank && !this.wasAfterBlank);
    const isSuspect = isRagged || isSetOff || profile.hasWordForNumber(row);
    if (!isSuspect && row.firstFilled(Math.max(first + 1, Math.min(2, width - 1))) >= 0) return false;
    const cells = row.cells();
    const filled = [...cells.keys()].filter((column) => cells[column].trim() !== "");
    const misfits = filled.filter((column) => !profile.fits(cells[column], column));
    if (isSuspect && filled.length > 1 && misfits.length > filled.length / 2) return true;

    const isProse = lead.includes(" ") && /\p{L}/u.test(lead);
    const isOdd = misfits[0] === first;
    const isBrief = filled.length <= Math.max(2, width / 2);
    if (isRagged) return isBrief && (isSetOff || isProse || isOdd);
    if (filled.length === 1 && isProse) return width > 2;
    return isBrief && isOdd && cells[width - 1].trim() === "" && (isSuspect || width > 4);
  }
}
