import { limits } from "../read/limits";
import type { Survey } from "./survey";

const className = /^((target|true|class) ?)?(class|classe|klasse|clase|target|label|outcome)(es|s)?$/;
const classWord = /(^| )(class|target|label|outcome)( |$)/;
const outcomes =
  "relapsed?|recurrence|died|death|dead|deceased|mortality|survived|readmitted|stroke|fraud(ulent)?|churn(ed)?|" +
  "default(ed)?|attrition|exited|defect(s|ive)?|fault|fail(ure|ed)|anomaly|outlier|spam|malignant";
const outcomeName = new RegExp(
  `^((is|has|was) ?)?(y|diagnosis|response|responder|result|status|event|case|disease|species|${outcomes})( (event|flag|status))?$`,
);
/** As in "FraudFound_P", but not in "prior stroke". */
const outcomeWord = new RegExp(`^(?!.*(prior|prev|past|history))(.* )?(${outcomes})( |$)`);
/** Spares thousands of columns such as gene1234 a closer look. */
const classHint = /^\D+$/;
/** Two-valued, but hardly ever what a study sets out to predict. */
const traitName = /^(sex|gender|male|female|smoker|smoking|married|fold|split|set)$/;

/** Whole numbers with more values than this are a quantity, unless their name says otherwise. */
const mostNumberedClasses = 30;

export interface TargetSearch {
  /** Absent when it would be a guess. */
  target?: number;
  candidates: number[];
}

function only(columns: number[]): number | undefined {
  return columns.length === 1 ? columns[0] : undefined;
}

function rareRows(survey: Survey, column: number): number {
  return Math.min(...survey.labels(column).levels.map(({ count }) => count));
}

/** The two-valued columns that fit as well as `chosen`: by their name, or as a flag that is last or as rare. */
function rivalsOf(survey: Survey, chosen: number, columns: number[], binary: number[]): number[] {
  const last = columns[columns.length - 1];
  const isFlag = (column: number): boolean =>
    survey.isText(column) ? survey.categories(column).yesNo : survey.facts[column].high === 1;
  const isInside = chosen !== columns[0] && chosen !== last && !classWord.test(survey.words(chosen));
  return binary.filter((column) => {
    const words = survey.words(column);
    if (column === chosen || traitName.test(words)) return false;
    if (outcomeWord.test(words)) return true;
    return (
      isInside && isFlag(column) && (column === last || rareRows(survey, column) <= rareRows(survey, chosen))
    );
  });
}

function byName(
  survey: Survey,
  columns: number[],
  candidates: number[],
  isBinary: (column: number) => boolean,
): number[] {
  const last = columns[columns.length - 1];
  const matching = (pattern: RegExp): number[] =>
    candidates.filter((column) => pattern.test(survey.words(column)));
  const classes = matching(className);
  // A passenger's "class" is not the class when "survived" stands beside it.
  if (classes.length > 0) {
    // A "class" of travel or of vehicle may have two values too.
    const isOutranked =
      classes.every((column) => survey.words(column) === "class") && outcomeName.test(survey.words(last));
    const isSure = classes.some(isBinary) && !isOutranked;
    return isSure ? classes : [...classes, ...matching(outcomeName).filter(isBinary)];
  }
  const isCoordinate = !isBinary(last) && columns.some((column) => survey.words(column) === "x");
  if (matching(/^y$/).includes(last) && !isCoordinate) return [last];
  const named = [...new Set([...matching(classWord), ...matching(outcomeName)])];
  if (named.some(isBinary)) {
    const binary = named.filter(isBinary);
    return [...new Set([...binary, ...rivalsOf(survey, binary[0], columns, candidates.filter(isBinary))])];
  }
  // A "status" with five values does not outrank a yes/no column, nor is it outranked.
  const rivals = candidates.filter((column) => isBinary(column) && !traitName.test(survey.words(column)));
  return named.length > 0 ? [...named, ...rivals] : [];
}

function byContent(
  survey: Survey,
  columns: number[],
  candidates: number[],
  isBinary: (column: number) => boolean,
): number | undefined {
  const [first, last] = [columns[0], columns[columns.length - 1]];
  const plausible = candidates.filter((column) => !traitName.test(survey.words(column)));
  const hasNamedRival = plausible.some(
    (column) => column !== last && isBinary(column) && outcomeWord.test(survey.words(column)),
  );
  const lastIsPlausible = plausible.includes(last);
  // Weka's convention, and the only text in a table of numbers.
  const isConventional = survey.table.dialect.format === "arff" && survey.table.columns[last]?.declared;
  if (
    lastIsPlausible &&
    (isConventional || only(columns.filter((column) => survey.isText(column))) === last)
  ) {
    const rival = plausible.length > 1 && first !== last && plausible.includes(first) && isBinary(first);
    if (isConventional || !(rival || hasNamedRival)) return last;
  }
  const binary = only(plausible.filter(isBinary));
  if (binary === undefined) return only(plausible.length > 0 ? plausible : candidates);
  const isAnswer = survey.categories(binary).yesNo;
  return binary === last || !lastIsPlausible || (isAnswer && survey.table.dialect.header)
    ? binary
    : undefined;
}

/**
 * Looks among `columns` for the class: by the file's own word, then by name, then by content. Any of the
 * `unassigned` columns that is called the class, but cannot be one, stops the search from settling on another.
 */
export function findTarget(survey: Survey, columns: number[], unassigned: number[]): TargetSearch {
  const { table, facts } = survey;
  const counts = new Map<number, number>();
  for (const column of columns) {
    if (!survey.isDiscrete(column) && !table.columns[column].declared) continue;
    const isCoded =
      !survey.isText(column) && !table.columns[column].declared && !className.test(survey.words(column));
    const most = Math.min(
      isCoded ? mostNumberedClasses : limits.classes,
      Math.max(2, facts[column].present / 2),
    );
    const distinct = survey.isText(column)
      ? survey.labels(column).levels.length
      : survey.distinct(column, most);
    if (distinct >= 2 && distinct <= most) counts.set(column, distinct);
    // A mark or nothing is two values too, where the column stands or is named as a class would be.
    if (distinct === 1 && (column === columns.at(-1) || outcomeWord.test(survey.words(column))))
      counts.set(column, 2);
  }
  const isBinary = (column: number): boolean => counts.get(column) === 2;
  const candidates = [...counts.keys()];
  const declared = columns.filter((column) => table.columns[column].declared === "target");
  const named = declared.length > 0 ? declared : byName(survey, columns, candidates, isBinary);
  const isCalledClass = (column: number): boolean => {
    if (!classHint.test(table.columns[column].name)) return false;
    const words = survey.words(column);
    const isSingleValued = facts[column].present > 0 && survey.distinct(column, 1) === 1;
    return className.test(words) || (isSingleValued && outcomeName.test(words));
  };
  const unfit = named.length > 0 ? undefined : unassigned.find(isCalledClass);
  const target = named.length > 0 ? only(named) : (unfit ?? byContent(survey, columns, candidates, isBinary));

  const isNamed = new Set(named);
  const likelihood = (column: number): number =>
    (column === target ? 8 : 0) +
    (isNamed.has(column) ? 4 : 0) +
    (isBinary(column) ? 1 : 0) +
    (column === columns[0] || column === columns[columns.length - 1] ? 2 : 0);
  const ranked = [...new Set([...named, ...candidates])].sort((a, b) => likelihood(b) - likelihood(a));
  return { target, candidates: ranked };
}
