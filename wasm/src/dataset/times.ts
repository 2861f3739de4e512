import type { Drift } from "../../generated/core.js";
import { KernelSmoteError, type Note } from "../errors";
import { columnValues } from "../read/table";
import { quoted } from "../text/wording";
import { rowOrder } from "./options";
import type { Survey } from "./survey";
import type { ClassCount, ColumnDescription, FeatureColumn } from "./types";

const mostDateColumns = 4;
const timeWord = /(^| )(time|timestamp|date|year|quarter|month|week|day|period|step|wave)( |$)/;
const millisecondsInDay = 864e5;

/** The time of each of `rows`: the column's value or, with no column, the row's place in the file. */
export function timesOf(survey: Survey, column: number | undefined, rows: Int32Array): Float64Array {
  if (column === undefined) return new Float64Array(rows).map((row) => row + 1);
  const { name, type, problem } = survey.table.columns[column];
  if (problem) throw KernelSmoteError.from(problem);
  const refuse = (fault: string): KernelSmoteError =>
    new KernelSmoteError("bad-time-column", `The time column ${quoted(name)} ${fault}.`, { column: name });
  if (type === "text")
    throw refuse(
      `holds neither dates nor numbers. Write it as dates, or give "${rowOrder}" if the file is in time order`,
    );
  const values = columnValues(survey.table, column);
  const blank = rows.find((row) => Number.isNaN(values[row]));
  if (blank !== undefined)
    throw refuse(`has no time on line ${survey.table.lines[blank]}. Give every row one`);
  return new Float64Array(rows).map((row) => values[row]);
}

/** A date in ISO form, with its time of day unless that is midnight. */
export function timeText(time: number, isDate: boolean): string {
  if (!isDate) return String(time);
  return new Date(Math.round(time * millisecondsInDay))
    .toISOString()
    .replace(/(T00:00)?:\d\d\.\d+Z$/, "")
    .replace("T", " ");
}

/** The columns that may say when each row arose: full columns of dates, and times that rise through the file. */
export function timeCandidates(survey: Survey, columns: ColumnDescription[]): number[] {
  const { table, facts } = survey;
  const fits = (column: number): boolean => {
    const { type, problem } = table.columns[column];
    const { present, low, high } = facts[column];
    if (type === "text" || problem || present < table.rows || columns[column].role === "target") return false;
    // Neither an age nor a time of day orders the rows.
    if (type === "date")
      return high - low >= 1 && !/birth|born|dob|naissance|geburt/.test(survey.words(column));
    const rises = columnValues(table, column).every((value, row, all) => row === 0 || value >= all[row - 1]);
    return rises && low < high && timeWord.test(survey.words(column));
  };
  return [...columns.keys()].filter(fits).slice(0, mostDateColumns);
}

/** `drifts` has one for each of `names`, and then one for the file's order. */
export function driftNotes(
  drifts: Drift[],
  names: string[],
  classes: ClassCount[],
  schema: FeatureColumn[],
): Note[] {
  const at = drifts.findIndex(({ found }) => found);
  if (at < 0) return [];
  const { label, lowestShare, highestShare, column } = drifts[at];
  const timeColumn = names.at(at) ?? rowOrder;
  const percent = (share: number): string => `${Number((100 * share).toPrecision(2))}%`;
  const [where, condition] =
    at < names.length
      ? [`over ${quoted(timeColumn)}`, "If the model is for later rows"]
      : ["from the top of the file to the bottom", "If the rows are in time order"];
  const change =
    column < 0
      ? `The share of ${quoted(classes[label].label)} drifts between ${percent(lowestShare)} and ${percent(highestShare)} ${where}`
      : `What ${quoted(schema[column].name)} says about the class drifts ${where}`;
  const message = `${change}. ${condition}, random folds flatter the scores: validate in time order (time-column ${quoted(timeColumn)}).`;
  return [{ code: "drift", message, rank: "caveat", timeColumn }];
}
