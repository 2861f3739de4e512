import type { DateOrder } from "./reading";

/** Days since 1970 under each reading; NaN where that reading is no date. */
export interface DateReadings extends Record<DateOrder, number> {
  /** Whether the year has two digits. */
  shortYear: boolean;
}

/** Two digits stand for a year up to this one, unless their column or a model says otherwise. */
export const usualLastYear = 2049;

const longestDate = 60;
const secondsPerDay = 86_400;
const months = "january february march april may june july august september october november december".split(
  " ",
);

const clock =
  /(?:^|,? +|(?<=\d)t|(?<=[a-z][-/]?(?:\d\d){1,2}):)(\d{1,2}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([+-])(\d\d):?(\d\d)?)?$/;
const dottedClock = /(?<=\d )(\d\d)\.(\d\d)\.(\d\d)(?=(\.\d+)?( ?[ap]m)?$)/;
const yearFirst = /^(\d{4})(?:([-/.])(\d{1,2})\2|年(\d{1,2})月)(\d{1,2})日?$/;
const yearAndMonth = /^((?:19|20)\d\d)-(\d\d)$/;
const nameAndYear = /^([a-z]{3,9})[- ]?((?:19|20)\d\d)$/;
const quarter = /^(?:((?:19|20)\d\d)[- ]?q([1-4])|q([1-4])[- /]?((?:19|20)\d\d))$/;
const yearLast = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const dayThenName = /^(\d{1,2})(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/;
const nameThenDay = /^([a-z]{3,9})\.?[- ](\d{1,2})(?:st|nd|rd|th)?,?[- ](\d{4}|\d\d)$/;
const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

function dayNumber(year: string, month: string, day: string, lastYear: number): number {
  const fullYear = year.length === 4 ? Number(year) : lastYear - ((lastYear - Number(year)) % 100);
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : months.findIndex((name) => name.startsWith(month));
  const date = new Date(Date.UTC(fullYear, monthIndex, Number(day)));
  // An impossible day or month rolls over into another month.
  return date.getUTCMonth() === monthIndex ? date.getTime() / 1000 / secondsPerDay : NaN;
}

function readDay(text: string, lastYear: number): DateReadings | undefined {
  const certain = (year: string, month: string, day = "1"): DateReadings => {
    const number = dayNumber(year, month, day, lastYear);
    return { dmy: number, mdy: number, shortYear: year.length === 2 };
  };
  let match: RegExpExecArray | null;
  if ((match = yearFirst.exec(text))) return certain(match[1], match[3] || match[4], match[5]);
  if ((match = yearAndMonth.exec(text))) return certain(match[1], match[2]);
  if ((match = nameAndYear.exec(text))) return certain(match[2], match[1]);
  if ((match = quarter.exec(text)))
    return certain(match[1] || match[4], String(3 * Number(match[2] || match[3]) - 2));
  if ((match = dayThenName.exec(text))) return certain(match[3], match[2], match[1]);
  if ((match = nameThenDay.exec(text))) return certain(match[3], match[1], match[2]);
  if (!(match = yearLast.exec(text))) return undefined;
  const [, first, mark, second, year] = match;
  const dayFirst = certain(year, second, first);
  // Wherever dates are written with points, the day is first.
  if (mark === "." && !Number.isNaN(dayFirst.dmy)) return dayFirst;
  return { ...dayFirst, mdy: dayNumber(year, first, second, lastYear) };
}

function secondsOf([, hour, minute, second = "0", half, sign, zoneHour, zoneMinute = "0"]: string[]): number {
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const zone = sign ? Number(`${sign}1`) * (Number(zoneHour) * 60 + Number(zoneMinute)) : 0;
  return (hours * 60 + Number(minute) - zone) * 60 + Number(second.replace(",", "."));
}

/** Reads a date, a time of day, or both. A time with no zone is taken as UTC, so every machine agrees. */
export function readDate(cell: string, lastYear = usualLastYear): DateReadings | undefined {
  if (cell.length > longestDate || !/\d/.test(cell)) return undefined;
  const text = cell.normalize("NFKC").toLowerCase().replace(weekday, "").replace(dottedClock, "$1:$2:$3");
  const time = clock.exec(text);
  const day =
    time?.index === 0 ? { dmy: 0, mdy: 0, shortYear: false } : readDay(text.slice(0, time?.index), lastYear);
  if (!day || (Number.isNaN(day.dmy) && Number.isNaN(day.mdy))) return undefined;
  const fraction = time ? secondsOf(time) / secondsPerDay : 0;
  return { dmy: day.dmy + fraction, mdy: day.mdy + fraction, shortYear: day.shortYear };
}

/** The day under `order`, or under the other where only that gives a date. */
export function dayOf(date: DateReadings, order: DateOrder = "dmy"): number {
  return Number.isNaN(date[order]) ? date[order === "dmy" ? "mdy" : "dmy"] : date[order];
}

export function isDoubtful(date: DateReadings): boolean {
  return Math.abs(date.dmy - date.mdy) > 0;
}

export function dateOfDay(day: number): Date {
  return new Date(Math.round(day * secondsPerDay) * 1000);
}
