import type { DateOrder } from "./table";

/** Days since 1970 under each reading; NaN where that reading is no date. */
export type DateReadings = Record<DateOrder, number>;

const longestDate = 60;
const secondsPerDay = 86_400;
const months = "january february march april may june july august september october november december".split(
  " ",
);

const clock =
  /(?:^|,? +|(?<=\d)t)(\d{1,2}):([0-5]\d)(?::([0-5]\d(?:[.,]\d+)?))? ?([ap]m)? ?(?:z|utc|gmt|([+-])(\d\d):?(\d\d)?)?$/;
const yearFirst = /^(\d{4})(?:([-/.])(\d{1,2})\2|年(\d{1,2})月)(\d{1,2})日?$/;
const yearAndMonth = /^((?:19|20)\d\d)-(\d\d)$/;
const yearLast = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const dayThenName = /^(\d{1,2})(?:st|nd|rd|th|\.)?[- /]?([a-z]{3,9})\.?,?[- /]?(\d{4}|\d\d)$/;
const nameThenDay = /^([a-z]{3,9})\.?[- ](\d{1,2})(?:st|nd|rd|th)?,?[- ](\d{4}|\d\d)$/;
const weekday = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*,? /;

function dayNumber(year: string, month: string, day: string): number {
  const fullYear = year.length === 4 ? Number(year) : Number(year) + (Number(year) < 50 ? 2000 : 1900);
  const monthIndex = /\d/.test(month)
    ? Number(month) - 1
    : months.findIndex((name) => name.startsWith(month));
  const date = new Date(Date.UTC(fullYear, monthIndex, Number(day)));
  // An impossible day or month rolls over into another month.
  return date.getUTCMonth() === monthIndex ? date.getTime() / 1000 / secondsPerDay : NaN;
}

function readDay(text: string): DateReadings {
  const certain = (day: number): DateReadings => ({ dmy: day, mdy: day });
  let match: RegExpExecArray | null;
  if ((match = yearFirst.exec(text))) return certain(dayNumber(match[1], match[3] || match[4], match[5]));
  if ((match = yearAndMonth.exec(text))) return certain(dayNumber(match[1], match[2], "1"));
  if ((match = dayThenName.exec(text))) return certain(dayNumber(match[3], match[2], match[1]));
  if ((match = nameThenDay.exec(text))) return certain(dayNumber(match[3], match[1], match[2]));
  if (!(match = yearLast.exec(text))) return certain(NaN);
  const [, first, mark, second, year] = match;
  const dmy = dayNumber(year, second, first);
  // Wherever dates are written with points, the day is first.
  return mark === "." && !Number.isNaN(dmy) ? certain(dmy) : { dmy, mdy: dayNumber(year, first, second) };
}

function secondsOf([, hour, minute, second = "0", half, sign, zoneHour, zoneMinute = "0"]: string[]): number {
  const hours = half ? (Number(hour) % 12) + (half === "pm" ? 12 : 0) : Number(hour);
  const zone = sign ? Number(`${sign}1`) * (Number(zoneHour) * 60 + Number(zoneMinute)) : 0;
  return (hours * 60 + Number(minute) - zone) * 60 + Number(second.replace(",", "."));
}

/** Reads a date, a time of day, or both. A time with no zone is taken as UTC, so every machine agrees. */
export function readDate(cell: string): DateReadings | undefined {
  if (cell.length > longestDate || !/\d/.test(cell)) return undefined;
  const text = cell.normalize("NFKC").toLowerCase().replace(weekday, "");
  const time = clock.exec(text);
  const { dmy, mdy } = time?.index === 0 ? { dmy: 0, mdy: 0 } : readDay(text.slice(0, time?.index));
  if (Number.isNaN(dmy) && Number.isNaN(mdy)) return undefined;
  const fraction = time ? secondsOf(time) / secondsPerDay : 0;
  return { dmy: dmy + fraction, mdy: mdy + fraction };
}
