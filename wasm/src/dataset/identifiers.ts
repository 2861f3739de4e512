import { columnValues } from "../read/table";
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

const individual =
  "patient|subject|subj|participant|person|respondent|animal|mouse|donor|customer|client|user";
const item = "record|case|sample|specimen|study|serial|account|order|invoice|ticket|encounter";
const suffix = "id|no|nr|nbr|num|number|code|key|name|#";
const individualName = new RegExp(`^((${individual}) ?(${suffix})?|(pat|pt) ?(${suffix})|mrn|pid|usubjid)$`);
const identifierName = new RegExp(
  `(^| )(id|uu?id|guid|identifier)$|^id |^(${item}) ?(${suffix})$|^(seqn|ssn|(first |last |full |sur|file ?)?name)$`,
);
const counterName =
  /^(|#|x|v1|n|no|nr|num|number|obs|index|idx|level 0|unnamed 0|1|row ?(names?|id|no|number)?|s ?no)$/;
const certainCounterName = /^(unnamed 0|row ?(names?|id|no|number))$/;

/** Fewer rows than this can be all different, or consecutive, by chance. */
const enoughRows = 20;
/** A column called "site id" with fewer values than this is a category, not a set of groups. */
const enoughGroups = 10;

export function namesIndividuals(survey: Survey, column: number): boolean {
  return individualName.test(survey.words(column));
}

/** Whether each value stands only on the first of its rows, as merged cells are saved. */
export function isWrittenOnce(survey: Survey, column: number): boolean {
  const { present } = survey.facts[column];
  const hasGaps = present <= 0.75 * survey.table.rows && survey.categories(column).codes[0] >= 0;
  return hasGaps && survey.distinct(column) === present;
}

function isRising(values: Float64Array): boolean {
  return values.every((value, row) => row === 0 || value > values[row - 1]);
}

function isRowNumber(survey: Survey, column: number): boolean {
  const { rows, dialect } = survey.table;
  const { present, low, high } = survey.facts[column];
  const words = survey.words(column);
  const isIndex = certainCounterName.test(words) || (words === "" && column === 0 && dialect.header);
  if (isIndex && survey.distinct(column) > present / 4) return true;
  const span = high - low + 1;
  // A row of totals, or a note, may lack its number.
  if (present < 0.95 * rows || span < present) return false;
  const isNamed = words !== "x" && counterName.test(words) && (words !== "" || column === 0);
  if (present < enoughRows && !(isNamed && present > 4)) return false;
  // Shuffled rows keep every number, and filtered rows keep their order.
  if (span === present) return survey.distinct(column) === present;
  return (isNamed || (span < 1.25 * present && low <= 1)) && isRising(columnValues(survey.table, column));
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

/** Errs towards keeping a column: numbers are an identifier only by their name or by counting the rows. */
export function judgeColumn(survey: Survey, column: number): Finding | undefined {
  const { present, low, high } = survey.facts[column];
  const isText = survey.isText(column);
  if (present === 0) return "empty";
  if (isText ? survey.distinct(column) === 1 : low === high) {
    const isTickBox = (isText || low === 1) && present > 1 && present < 0.95 * survey.table.rows;
    return isTickBox ? "codes" : "constant";
  }
  if (!survey.isDiscrete(column)) return undefined;
  if (!isText && isRowNumber(survey, column)) return "row number";
  const isIndividual = namesIndividuals(survey, column);
  if (isIndividual || identifierName.test(survey.words(column)))
    return judgeNamed(survey, column, isIndividual);
  if (isText) return judgeText(survey, column);

  // With no names to go by, long and nearly unique numbers that start each row are case numbers.
  if (column > 0 || survey.words(column) !== "" || low < 1000 || high < 1e6 || present < enoughRows)
    return undefined;
  const distinct = survey.distinct(column);
  return distinct === present ? "identifier" : distinct >= 0.9 * present ? "repeated identifier" : undefined;
}
