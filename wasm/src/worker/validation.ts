import type { FoldPlan } from "../../generated/core.js";
import { neverTested } from "../dataset/splits";
import type { TestFile } from "../dataset/test-file";
import { timeText } from "../dataset/times";
import type { PreparedDataset, Validation } from "../dataset/types";
import { fileName, type Table } from "../read/origin";

export type Parts = Pick<FoldPlan, "trainingRows" | "testRows" | "firstTested" | "lastTested">;

/** Nothing for ordinary cross-validation. */
export function validationOf(
  { trainingRows, testRows, firstTested, lastTested }: Parts,
  { dataset: { folds, times }, description: { timeColumn } }: PreparedDataset,
  { columns }: Table,
  test?: TestFile,
): Validation | undefined {
  const isSplit = testRows.length === 1 && folds.includes(neverTested);
  if (!isSplit && timeColumn === undefined) return undefined;
  const isDate = columns.some(({ name, type }) => name === timeColumn && type === "date");
  return {
    kind: isSplit ? "split" : "forward",
    ...(timeColumn !== undefined && { timeColumn }),
    ...(test && { testFile: fileName(test.table) }),
    ...(test?.options.force && { forced: true }),
    parts: Array.from(testRows, (rows, fold) => ({
      trainRows: trainingRows[fold],
      testRows: rows,
      ...(!isSplit && {
        from: timeText(times[firstTested[fold]], isDate),
        to: timeText(times[lastTested[fold]], isDate),
      }),
    })),
  };
}
