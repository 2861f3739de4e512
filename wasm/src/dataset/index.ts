import { KernelSmoteError } from "../errors";
import type { Table } from "../read/table";
import type { RoleOptions } from "./options";
import { prepare, type Purpose } from "./prepare";
import type { Screen } from "./screening";
import { realRows } from "./synthetic-rows";
import type { Description, PreparedDataset } from "./types";

export { labelsFor, levelCounts } from "./features";
export { featuresFor, NewRows } from "./new-rows";
export { noGroup, rowOrder, roleOptionEntries, type RoleOptions } from "./options";
export { scoreTable, type ScoreTable } from "./scores";
export type * from "./types";

function blankDescription({ name, rows, notes }: Table): Description {
  return { name, rows, candidates: [], classes: [], labels: [], columns: [], notes: [...notes] };
}

function prepareRealRows(
  core: Screen,
  given: Table,
  options: RoleOptions,
  description: Description,
  purpose: Purpose = {},
): PreparedDataset {
  const { table, rows } = realRows(core, given, options, description.notes);
  const prepared = prepare(core, table, options, description, purpose);
  return rows ? { ...prepared, sourceRows: prepared.sourceRows.map((row) => rows[row]) } : prepared;
}

/** The core's input, with all that is needed to report on it. */
export function toDataset(
  core: Screen,
  table: Table,
  options: RoleOptions = {},
  purpose: Purpose = {},
): PreparedDataset {
  return prepareRealRows(core, table, options, blankDescription(table), purpose);
}

/** What `toDataset` would use. Where that would refuse, this says why in `problem`, so that a page can ask. */
export function describe(core: Screen, table: Table, options: RoleOptions = {}): Description {
  const description = blankDescription(table);
  try {
    return prepareRealRows(core, table, options, description).description;
  } catch (error) {
    if (!(error instanceof KernelSmoteError)) throw error;
    // An option that names no column stops before any role is given. The preview still needs the columns.
    const shown = description.columns.length > 0 ? description : describe(core, table);
    return { ...shown, problem: error.toProblem() };
  }
}
