import { catalogue } from "../catalogue";
import { columnValues } from "../read/table";
import { hintsOf, namesIdentifier, namesIndex, namesIndividuals } from "./headings";
import type { Screen } from "./screening";
import type { Survey } from "./survey";

/** Why a column is no feature, or that it is a list of codes that only looks like a quantity. */
export type Finding =
  | "empty"
  | "constant"
  | "row number"
  | "free text"
  | "not plain numbers"
  | "identifier"
  | "repeated identifier"
  | "codes";

/** Fewer rows than this can be all different by chance. */
const enoughRows = 20;
/** A column called "site id" with fewer values than this is a category, not a set of groups. */
const enoughGroups = 10;

/** Whether each value stands only on the first of its rows, as merged cells are saved. */
export function isWrittenOnce(survey: Survey, column: number): boolean {
  const { present } = survey.facts[column];
  const hasGaps = present <= 0.75 * survey.table.rows && survey.categories(column).codes[0] >= 0;
  return hasGaps && survey.distinct(column) === present;
}

function isRowNumber(core: Screen, survey: Survey, column: number, isNamed: boolean): boolean {
  if (namesIndex(survey, column) && survey.distinct(column) > survey.facts[column].present / 4) return true;
  // The few rows that share a patient's number must still be kept together.
  if (isNamed && survey.distinct(column) < survey.facts[column].present) return false;
  return core.numbersRows(columnValues(survey.table, column), hintsOf(survey, column));
}

function judgeText(survey: Survey, column: number): Finding | undefined {
  const { present } = survey.facts[column];
  const { levels } = survey.categories(column);
  const words = levels.reduce((sum, { label }) => sum + label.split(/\s+/).length, 0) / levels.length;
  if (words >= 4 && levels.length > present / 2) return "free text";
  // Such as a blood pressure of 120/80: too many values for categories, and no identifier either.
  const compounds = levels.filter(({ label }) => /^[-+]?\d+[/.,:' ]/.test(label)).length;
  if (compounds > Math.max(enoughRows, levels.length / 2, present / 4)) return "not plain numbers";
  if (levels.length === present) return "identifier";
  if (levels.length >= 0.9 * present) return "repeated identifier";
  return isSerial(survey, column) ? "repeated identifier" : undefined;
}

/** P001, P002...: a counter behind one prefix. Categories are coded so too, so it must also stand like an identifier. */
function isSerial(survey: Survey, column: number): boolean {
  const { levels, codes } = survey.categories(column);
  const prefixes = new Set(levels.map(({ key }) => /^([\p{L}_#-]+)\d+$/u.exec(key)?.[1]));
  if (levels.length < enoughRows || prefixes.size > 1 || prefixes.has(undefined)) return false;
  const runs = codes.filter((code, row) => code >= 0 && code !== codes[row - 1]).length;
  const isNumerous = levels.length >= Math.max(100, codes.length / 10);
  return runs === levels.length || isNumerous || (column === 0 && levels.length >= codes.length / 10);
}

function judgeNamed(survey: Survey, column: number, isIndividual: boolean): Finding | undefined {
  const distinct = survey.distinct(column);
  if (distinct >= enoughGroups && isWrittenOnce(survey, column)) return "repeated identifier";
  if (distinct === survey.facts[column].present) return "identifier";
  if (distinct >= enoughGroups) return "repeated identifier";
  if (!survey.isText(column)) return isIndividual && distinct > 4 ? "repeated identifier" : "codes";
  // A "subject" may also be maths or physics.
  const isNumbered = survey.categories(column).levels.every(({ label }) => /\d|^.$/.test(label));
  return isIndividual && isNumbered && distinct > 4 ? "repeated identifier" : undefined;
}

/** What a column shows by itself, erring towards keeping it. `SubjectSearch` then looks at it beside the others. */
export function judgeColumn(core: Screen, survey: Survey, column: number): Finding | undefined {
  const { present, low, high } = survey.facts[column];
  const isText = survey.isText(column);
  if (present === 0) return "empty";
  if (isText ? survey.distinct(column) === 1 : high - low <= catalogue.roundingShare * Math.max(-low, high)) {
    const isTickBox = (isText || low === 1) && present > 1 && present < 0.95 * survey.table.rows;
    return isTickBox ? "codes" : "constant";
  }
  if (!survey.isDiscrete(column)) return undefined;
  const isNamed = namesIdentifier(survey, column);
  if (!isText && isRowNumber(core, survey, column, isNamed)) return "row number";
  if (isNamed) return judgeNamed(survey, column, namesIndividuals(survey, column));
  if (isText) return judgeText(survey, column);

  // With no names to go by, long and nearly unique numbers that start each row are case numbers.
  if (column > 0 || survey.words(column) !== "" || low < 1000 || high < 1e6 || present < enoughRows)
    return undefined;
  const distinct = survey.distinct(column);
  return distinct === present ? "identifier" : distinct >= 0.9 * present ? "repeated identifier" : undefined;
}
