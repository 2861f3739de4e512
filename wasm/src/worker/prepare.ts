import { describe, toDataset } from "../dataset";
import type { Batch } from "../core/types";
import type { Cost, Description, PreparedDataset } from "../dataset/types";
import { type Fingerprint, fingerprintOf } from "../dataset/fingerprint";
import { type Selection, selectionOf } from "../dataset/selection";
import { ofTestFile, type TestFile } from "../dataset/test-file";
import { type Subgroups, subgroupsOf } from "../dataset/subgroups";
import { KernelSmoteError } from "../errors";
import type { PostedInput } from "../pool/protocol";
import { pickOptions } from "../options/resolve";
import type { FileOptions, ResolvedOptions } from "../options/schema";
import { parseTable } from "../read";
import { fileName, isTable, type Table, tableName } from "../read/origin";
import type { Context } from "./context";
import { workOf } from "./cost";
import { type Plan, planFor } from "./plan";
import { validationOf } from "./validation";

export interface FileTask {
  input: PostedInput;
  options: ResolvedOptions;
  test?: PostedInput;
  forModel?: boolean;
}

/** A data set that is ready to run. */
export interface Prepared extends PreparedDataset {
  file: string;
  /** What was given beyond the class column and the positive class, which the description holds. */
  options: FileOptions;
  plan: Plan;
  cost: Cost;
  batches: Batch[];
  sheet?: string;
  selection: Selection;
  subgroups?: Subgroups;
  fingerprint: Fingerprint;
}

export async function read({ input, options }: FileTask, { open, progress }: Context): Promise<Table> {
  if (isTable(input)) return input;
  const reading = pickOptions(options, "reading");
  const table = await parseTable(await open(input), {
    ...reading,
    name: tableName(input.name),
    onProgress: progress,
  });
  return { ...table, origin: { file: input.name, options: reading } };
}

/** Reads a test file as `predict` would: every row counts, and the training file's names show the header. */
async function readTest(
  { test, options }: FileTask,
  { columns }: Table,
  { open }: Context,
): Promise<TestFile | undefined> {
  if (!test) return undefined;
  if (isTable(test)) return { table: test, options };
  const reading = { ...pickOptions(options, "reading"), sheet: undefined };
  try {
    const names = columns.map(({ name }) => name);
    const table: Table = await parseTable(await open(test), { ...reading, everyRow: true, names });
    table.origin = { file: test.name || "test.csv", options: reading };
    return { table, options };
  } catch (error) {
    throw ofTestFile(error, test.name);
  }
}

export async function prepare(task: FileTask, context: Context): Promise<Prepared> {
  const table = await read(task, context);
  const roles = pickOptions(task.options, "roles");
  const test = await readTest(task, table, context);
  const prepared = toDataset(context.core, table, roles, { test, forModel: task.forModel });
  const { plan, notes, parts } = planFor(context.core, prepared, task.options);
  prepared.description.validation = validationOf(parts, prepared, table, test);
  const rows: [Table, Int32Array][] = [[table, prepared.sourceRows]];
  if (test && prepared.testRows) rows.push([test.table, prepared.testRows]);
  const { cost, batches } = workOf(context.core, prepared, plan, task.options);
  const given = { ...table.origin?.options, ...roles, target: undefined, positive: undefined };
  return {
    ...prepared,
    description: { ...prepared.description, notes: [...prepared.description.notes, ...notes], cost },
    file: fileName(table),
    options: pickOptions(given, "reading", "roles"),
    plan,
    cost,
    batches,
    sheet: table.dialect.sheet,
    fingerprint: fingerprintOf(table, prepared),
    selection: selectionOf(table, prepared),
    subgroups: roles.subgroup === undefined ? undefined : subgroupsOf(roles.subgroup, rows),
  };
}

/** Like `prepare`, but a refusal becomes the description's `problem`, so that a page can ask about it. */
export async function inspect(task: FileTask, context: Context): Promise<Description> {
  const { options } = task;
  const table = await read(task, context);
  try {
    return (await prepare({ ...task, input: table }, context)).description;
  } catch (error) {
    if (!(error instanceof KernelSmoteError)) throw error;
    return { ...describe(context.core, table, pickOptions(options, "roles")), problem: error.toProblem() };
  }
}
