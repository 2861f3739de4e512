import * as v from "valibot";

/** A name, which callers may also give as a number: a column's position, a numeric label, a sheet's place. */
export const nameOrNumber = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

/** An option that is worked out from the file unless it is given. */
export function detected<Schema extends v.GenericSchema>(
  schema: Schema,
  description: string,
): v.OptionalSchema<
  v.SchemaWithPipe<readonly [Schema, v.DescriptionAction<v.InferOutput<Schema>, string>]>,
  undefined
> {
  return v.optional(v.pipe(schema, v.description<v.InferOutput<Schema>, string>(description)));
}

export const readOptionEntries = {
  separator: detected(
    v.pipe(v.string(), v.regex(/^([^"\r\n]|tab|space)$/, 'must be one character, "tab" or "space"')),
    'What stands between cells: one character, "tab" or "space"',
  ),
  decimal: detected(v.picklist([".", ","]), "The decimal mark, which settles numbers such as 1,234"),
  dateOrder: detected(v.picklist(["dmy", "mdy"]), "Whether the day or the month is first in 01/02/2024"),
  header: detected(v.boolean(), "Whether the first row holds the column names"),
  skipRows: detected(v.pipe(v.number(), v.integer(), v.minValue(0)), "Lines to skip above the table"),
  encoding: detected(v.string(), "The text encoding, such as utf-8 or windows-1252"),
  sheet: detected(nameOrNumber, "The sheet of a workbook, by name or 1-based number"),
};

export type ReadOptions = v.InferInput<v.ObjectSchema<typeof readOptionEntries, undefined>>;

export interface ParseOptions extends ReadOptions {
  /** The table's name. */
  name?: string;
  /** The columns that a model expects. A row that holds most of these names is the header. */
  names?: string[];
  /** For scoring: no row that fits the table is taken for a title, a total or a note. */
  everyRow?: boolean;
  onProgress?: (fraction: number) => void;
}
