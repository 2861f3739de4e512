import { KernelSmoteError, type Note } from "../errors";
import { checkLimit } from "../read/limits";
import { joined, listed, plural, quoted } from "../text/wording";
import type { Level } from "./categories";
import type { ClassLabels } from "./class-labels";
import type { RoleOptions } from "./options";
import { answerOf, matcherOf, valueKey } from "./spelling";
import type { ClassCount, TargetColumn } from "./types";

export interface Classes {
  classes: ClassCount[];
  /** The class of each of the column's levels, or -1 where its rows are left out. */
  classOfLevel: number[];
  targetColumn: TargetColumn;
  notes: Note[];
}

interface Class extends ClassCount {
  levels: number[];
}

/** Finds levels by their labels, and refuses a label that the column does not have. */
function levelFinder(name: string, levels: Level[]): (label: string | number) => number[] {
  const labels = levels.map(({ label }) => label);
  const match = matcherOf(labels);
  return (label) => {
    const text = String(label);
    // A report calls a union of classes "a+b", and that name must lead back to it.
    const found = match(text) >= 0 ? [match(text)] : text.split(text.includes(",") ? "," : "+").map(match);
    if (!found.includes(-1)) return found;
    const message = `Column ${quoted(name)} has no class ${quoted(text)}. Its classes are ${listed(labels)}.`;
    throw new KernelSmoteError("unknown-class", message, { column: name, label: text });
  };
}

function union(members: Class[], label = members.map((member) => member.label).join("+")): Class {
  const count = members.reduce((sum, member) => sum + member.count, 0);
  return { label, count, levels: members.flatMap((member) => member.levels) };
}

function partition(classes: Class[], levels: number[]): [Class[], Class[]] {
  const isChosen = (each: Class): boolean => each.levels.some((level) => levels.includes(level));
  return [classes.filter(isChosen), classes.filter((each) => !isChosen(each))];
}

/** The rarer class is the positive one. Of equal ones, it is the one that sounds it, or else the later. */
function rarerLast([first, second]: Class[]): Class[] {
  const key = valueKey(first.label);
  const soundsPositive = answerOf(key) === 1 || /^(pos|rare|minority|case|abnormal)/.test(key);
  const swaps = first.count === second.count ? soundsPositive : first.count < second.count;
  return swaps ? [second, first] : [first, second];
}

function tooFewClasses(name: string, classes: Class[]): KernelSmoteError {
  const found = classes.length === 0 ? "no labels" : `only one class, ${quoted(classes[0].label)}`;
  return new KernelSmoteError(
    "one-class",
    `The class column ${quoted(name)} has ${found}. At least two are needed: add rows, or choose another target.`,
    { column: name },
  );
}

function spellingNotes(levels: Level[]): Note[] {
  const respelled = levels.filter(({ spellings }) => spellings.length > 1);
  if (respelled.length === 0) return [];
  const merges = respelled.map(({ spellings }) => spellings.slice(0, 4).map(quoted).join(" = "));
  return [
    { code: "labels-merged", message: `Spellings of one label count as one class: ${joined(merges)}.` },
  ];
}

/** Turns the class column's values into classes, after leaving out, merging and setting one against the rest. */
export function formClasses(name: string, { levels, blank }: ClassLabels, options: RoleOptions): Classes {
  const find = levelFinder(name, levels);
  const notes = spellingNotes(levels);
  const all = levels.map(({ label, count }, level) => ({ label, count, levels: [level] }));
  const [dropped, kept] = partition(all, (options.dropClasses ?? []).flatMap(find));
  if (dropped.length > 0) {
    const message = `Left out ${plural(union(dropped).count, "row")} of ${listed(dropped.map(({ label }) => label))}.`;
    notes.push({ code: "classes-dropped", message });
  }
  const [merged, unmerged] = partition(kept, (options.mergeClasses ?? []).flatMap(find));
  let classes = merged.length > 0 ? [...unmerged, union(merged)] : unmerged;

  if (options.positive !== undefined) {
    const [positive, others] = partition(classes, find(options.positive));
    const hasRest = others.length > 1;
    const rest = hasRest ? union(others, `not ${union(positive).label}`) : union(others);
    classes = [rest, union(positive)].filter(({ count }) => count > 0);
  } else if (classes.length === 2) classes = rarerLast(classes);
  if (classes.length < 2) throw tooFewClasses(name, classes);
  checkLimit("classes", classes.length);

  const classOfLevel = levels.map(() => -1);
  classes.forEach((each, index) => each.levels.forEach((level) => (classOfLevel[level] = index)));
  const values = levels.map(({ label }, level) => ({ label, class: classOfLevel[level] }));
  if (blank) values.push({ label: blank.spelling, class: classOfLevel[blank.level] });
  return {
    classes: classes.map(({ label, count }) => ({ label, count })),
    classOfLevel,
    targetColumn: { name, values },
    notes,
  };
}
