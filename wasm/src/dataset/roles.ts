import { KernelSmoteError, type Note } from "../errors";
import { listed, plural, quoted } from "../text/wording";
import { namesIndividuals } from "./headings";
import { judgeColumn, type Finding } from "./identifiers";
import { ColumnFinder } from "./names";
import { noGroup, rowOrder, type RoleOptions } from "./options";
import type { Screen } from "./screening";
import { type Grouping, SubjectSearch } from "./subjects";
import type { Survey } from "./survey";
import { findTarget } from "./target";
import type { ColumnDescription, Role } from "./types";

export interface Roles {
  columns: ColumnDescription[];
  target?: number;
  grouping?: Grouping;
  /** Whether every row was declared to be independent, copies included. */
  ungrouped: boolean;
  fold?: number;
  /** Absent also where the time is the order of the rows. */
  time?: number;
  candidates: number[];
  notes: Note[];
}

function switchesGroupOff(finder: ColumnFinder, { group }: RoleOptions): boolean {
  return group === noGroup && finder.named(noGroup) < 0;
}

function requestedRoles(
  survey: Survey,
  finder: ColumnFinder,
  options: RoleOptions,
  hasTestFile: boolean,
): Map<number, Role> {
  const requested = new Map<number, Role>();
  const request = (role: Role, references: (string | number | undefined)[] = []): void => {
    for (const reference of references) {
      if (reference === undefined) continue;
      const column = finder.referredTo(reference);
      const earlier = requested.get(column) ?? role;
      // A class column may also be listed as a category, and a group, fold or time column as ignored.
      if (
        earlier === role ||
        (earlier === "target" ? role === "category" : role === "ignored" && /group|fold|time/.test(earlier))
      ) {
        requested.set(column, earlier);
        continue;
      }
      const { name } = survey.table.columns[column];
      const message = `Column ${quoted(name)} is given two roles, ${earlier} and ${role}. Keep one.`;
      throw new KernelSmoteError("conflicting-roles", message, { column: name });
    }
  };
  request("target", [options.target]);
  request("fold", [options.foldColumn]);
  request("time", options.timeColumn === rowOrder && finder.named(rowOrder) < 0 ? [] : [options.timeColumn]);
  request("group", switchesGroupOff(finder, options) ? [] : [options.group]);
  request("ignored", options.ignore);
  request("number", options.numbers);
  request("category", options.categories);
  // Published folds hold unless the options give others, or another role to their column.
  const published = survey.table.columns.findIndex(({ declared }) => declared === "fold");
  if (published >= 0 && !requested.has(published))
    requested.set(
      published,
      hasTestFile || (options.foldColumn ?? options.timeColumn) !== undefined ? "ignored" : "fold",
    );
  return requested;
}

function leftOutNotes(columns: ColumnDescription[]): Note[] {
  const names = new Map<string, string[]>();
  for (const { name, reason } of columns) {
    if (!reason || reason === "on request") continue;
    if (!names.has(reason)) names.set(reason, []);
    names.get(reason)?.push(name);
  }
  return [...names].map(([reason, left]) => ({
    code: "columns-left-out",
    message: `Left out ${plural(left.length, "column")} (${reason}): ${listed(left)}.`,
  }));
}

/** Gives each column the role that was asked for, or else the one that its name and content suggest. */
export function assignRoles(core: Screen, survey: Survey, options: RoleOptions, hasTestFile: boolean): Roles {
  const { columns: sources, rows } = survey.table;
  const finder = new ColumnFinder(survey.table);
  const roles = requestedRoles(survey, finder, options, hasTestFile);
  const holder = (role: Role): number | undefined => [...roles].find(([, held]) => held === role)?.[0];
  const findings = sources.map((_, column): Finding | undefined => judgeColumn(core, survey, column));

  const open = [...sources.keys()].filter((column) => {
    const isFree = [undefined, "target", "category"].includes(roles.get(column));
    return isFree && sources[column].declared !== "unused" && (findings[column] ?? "codes") === "codes";
  });
  const search = findTarget(
    survey,
    open,
    [...sources.keys()].filter((column) => !roles.has(column)),
  );
  const target = holder("target") ?? search.target;
  if (target !== undefined) roles.set(target, "target");

  // To leave out a patient's number does not make the patient's rows independent.
  const mayGroup = (column: number): boolean =>
    roles.get(column) === "ignored"
      ? findings[column] !== "repeated identifier" || namesIndividuals(survey, column)
      : !roles.has(column) && sources[column].declared !== "unused";
  const free = [...sources.keys()].filter(mayGroup);
  const subjects = new SubjectSearch(core, survey, findings, free, target);
  const ungrouped = switchesGroupOff(finder, options);
  const asked = holder("group");
  // The search also finds identifiers, which are no features even when the rows are independent.
  const found = asked === undefined ? subjects.best() : subjects.given(asked);
  const grouping = ungrouped ? undefined : found;
  if (grouping && !grouping.isFeature) roles.set(grouping.column, "group");
  const notes = grouping?.note ? [grouping.note] : [];

  const columns = sources.map(({ name, type, declared }, column): ColumnDescription => {
    const missing = rows - survey.facts[column].present;
    const finding = findings[column];
    const role = roles.get(column);
    if (role)
      return role === "ignored" ? { name, role, missing, reason: "on request" } : { name, role, missing };
    if (declared === "unused") return { name, role: "ignored", missing, reason: "not an input" };
    if (finding && finding !== "codes") {
      return { name, role: "ignored", missing, reason: finding.replace("repeated ", "") };
    }
    const isCategory = type === "text" || declared === "category" || finding === "codes";
    return { name, role: isCategory ? "category" : "number", missing };
  });
  notes.push(...leftOutNotes(columns));
  return {
    columns,
    target,
    grouping,
    ungrouped,
    fold: holder("fold"),
    time: holder("time"),
    candidates: search.candidates,
    notes,
  };
}
