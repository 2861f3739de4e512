import { KernelSmoteError } from "../errors";
import { plural, quoted } from "../text/wording";
import { categoriesOf, recoded, spelledCells, type Categories, type Level } from "./categories";
import type { RoleOptions } from "./options";
import { answerOf, isTick, isUnknown, matcherOf, valueKey } from "./spelling";
import type { Survey } from "./survey";

export interface ClassLabels extends Categories {
  /** The level that blank cells were given, and how the file spells them. */
  blank?: { level: number; spelling: string };
}

/** Among blanks, Yes, Y and x are one mark. */
function withTicksMerged(labels: Categories): Categories {
  const { levels, codes } = labels;
  if (levels.length < 2 || !levels.every(({ label }) => isTick(valueKey(label))) || !codes.includes(-1))
    return labels;
  const commonest = levels.reduce((best, level) => (level.count > best.count ? level : best));
  const count = levels.reduce((sum, level) => sum + level.count, 0);
  const tick = { ...commonest, count, spellings: levels.flatMap(({ spellings }) => spellings) };
  return recoded(labels, [tick], () => 0);
}

/** The rows whose cell is empty or, in a file that writes a blank as NA, holds that. */
function blankRows(
  survey: Survey,
  column: number,
  { codes }: Categories,
): { rows: number[]; spelling: string } {
  const cells = spelledCells(survey.table, column);
  const spellingOf = (row: number): string => cells.labels[cells.codes[row]] ?? "";
  const unlabelled = [...codes.keys()].filter((row) => codes[row] < 0);
  const spellings = new Set(unlabelled.map(spellingOf));
  const spelling = ["", "NA", "."].find((blank) => spellings.has(blank)) ?? [...spellings].at(0) ?? "";
  return { rows: unlabelled.filter((row) => spellingOf(row) === spelling), spelling };
}

function askAboutBlanks(name: string, { label, count }: Level, blanks: number): KernelSmoteError {
  const answer = answerOf(valueKey(label));
  const suggestion =
    label === "1" ? "0" : label === "0" ? "1" : answer === 0 ? "yes" : answer === 1 ? "no" : `not ${label}`;
  return new KernelSmoteError(
    "blank-class",
    `The class column ${quoted(name)} has ${quoted(label)} in ${plural(count, "row")} and is blank in ${plural(blanks, "row")}. If the blanks are the other class, name it: set blank-class to ${quoted(suggestion)}. If they are unknown, add rows of another class.`,
    { column: name, blanks, suggestion },
  );
}

/** The class column's values. A word such as "unknown" is no class, unless an option names it as one. */
export function classLabels(survey: Survey, column: number, options: RoleOptions): ClassLabels {
  const { positive = [], mergeClasses = [], dropClasses = [], blankClass } = options;
  const named = [positive, mergeClasses, dropClasses].flat().flatMap((label) => String(label).split(/[,+]/));
  const namesUnknown = named.some((label) => isUnknown(valueKey(label)));
  const labels = withTicksMerged(
    namesUnknown ? categoriesOf(survey.table, column, true) : survey.labels(column),
  );
  if (blankClass === undefined && labels.levels.length !== 1) return labels;

  const { rows, spelling } = blankRows(survey, column, labels);
  if (rows.length === 0) return labels;
  if (blankClass === undefined)
    throw askAboutBlanks(survey.table.columns[column].name, labels.levels[0], rows.length);
  const label = String(blankClass);
  const levels = [...labels.levels];
  const known = matcherOf(levels.map((level) => level.label))(label);
  const level =
    known >= 0 ? known : levels.push({ label, key: valueKey(label), count: 0, spellings: [label] }) - 1;
  levels[level] = { ...levels[level], count: levels[level].count + rows.length };
  const codes = labels.codes.slice();
  for (const row of rows) codes[row] = level;
  return { ...labels, levels, codes, blank: { level, spelling } };
}
