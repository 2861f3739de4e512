import type { Problem } from "../errors";
import { dateOfDay, type DateReadings, dayOf, isDoubtful, readDate, usualLastYear } from "./dates";
import type { DateOrder } from "./reading";
import type { Column } from "./table";
import { quoted } from "../text/wording";

const orders = ["dmy", "mdy"] as const;

/** Earlier than this, two digits are taken for a year that has already been. */
const earliestLastYear = 2027;

/** A column's dates, one for each spelling. */
export type Dates = (DateReadings | undefined)[];

/** The orders that some date proves, as 25/12/2024 does by being impossible in the other. */
export function provenOrders(dates: Dates): DateOrder[] {
  const rulesOut = (order: DateOrder): boolean => dates.some((date) => date && Number.isNaN(date[order]));
  return orders.filter((order) => rulesOut(order === "dmy" ? "mdy" : "dmy"));
}

export function ambiguousDate(column: string, cell: string): Problem {
  return {
    code: "ambiguous-date",
    message: `In column ${quoted(column)}, ${quoted(cell)} could have the day or the month first. Set the date order to dmy or mdy.`,
    details: { column },
  };
}

/** Turns the century where it keeps the column's years closest together, so that births in '48 and '52 are neighbours. */
function lastYearOf(dates: Dates): number {
  const [short, full] = [new Set<number>(), new Set<number>()];
  for (const date of dates)
    if (date) (date.shortYear ? short : full).add(dateOfDay(dayOf(date)).getUTCFullYear());
  const spanUnder = (lastYear: number): number => {
    const years = [...full, ...[...short].map((year) => (year > lastYear ? year - 100 : year))];
    return Math.max(...years) - Math.min(...years);
  };
  let best = usualLastYear;
  for (let year = best - 1; year >= earliestLastYear; year--)
    if (spanUnder(year) < spanUnder(best)) best = year;
  return best;
}

/**
 * Gives the day for each spelling. The order is the one `given`, or else the one that the column proves, or
 * else the one proven `elsewhere` in the file. Failing those, doubtful dates are the column's problem.
 */
export function settleDates(
  column: Column,
  dates: Dates,
  given: DateOrder | undefined,
  elsewhere: DateOrder | undefined,
): number[] {
  const proven = provenOrders(dates);
  const order = given ?? (proven.length === 0 ? elsewhere : proven.length === 1 ? proven[0] : undefined);
  const spellings = column.words?.spellings ?? [];
  const doubtful = dates.findIndex((date) => date && isDoubtful(date));
  if (!order && doubtful >= 0) column.problem = ambiguousDate(column.name, spellings[doubtful]);
  const lastYear = dates.some((date) => date?.shortYear) ? lastYearOf(dates) : undefined;
  column.reading = { ...(order && { dateOrder: order }), ...(lastYear && { lastYear }) };
  const settled =
    lastYear && lastYear !== usualLastYear ? spellings.map((cell) => readDate(cell, lastYear)) : dates;
  return settled.map((date) => (date ? dayOf(date, order) : NaN));
}
