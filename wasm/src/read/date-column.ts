import type { DateReadings } from "./dates";
import type { Column, DateOrder } from "./table";
import { quoted } from "../text/wording";

const orders = ["dmy", "mdy"] as const;

/** A column's dates, one for each spelling. */
export type Dates = (DateReadings | undefined)[];

/** The orders that some date proves, as 25/12/2024 does by being impossible in the other. */
export function provenOrders(dates: Dates): DateOrder[] {
  const rulesOut = (order: DateOrder): boolean => dates.some((date) => date && Number.isNaN(date[order]));
  return orders.filter((order) => rulesOut(order === "dmy" ? "mdy" : "dmy"));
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
  const doubtful = dates.findIndex((date) => date && Math.abs(date.dmy - date.mdy) > 0);
  if (order) column.dateOrder = order;
  else if (doubtful >= 0) {
    column.problem = {
      code: "ambiguous-date",
      message:
        `In column ${quoted(column.name)}, ${quoted(column.words?.spellings[doubtful] ?? "")} could have ` +
        `the day or the month first. Set the date order to dmy or mdy.`,
      details: { column: column.name },
    };
  }
  return dates.map((date) => {
    if (!date) return NaN;
    const day = date[order ?? "dmy"];
    return Number.isNaN(day) ? date[order === "mdy" ? "dmy" : "mdy"] : day;
  });
}
