import type { Table } from "../read/table";
import type { PreparedDataset } from "./types";

/** How a file's rows and labels became a data set's rows and classes. */
export interface Selection {
  droppedClasses: string[];
  /** The labels in each class that has several. */
  mergedClasses: string[][];
  /** Rows left out: of the dropped classes, with no class, and for any other reason. */
  droppedRows: number;
  unlabelledRows: number;
  otherRows: number;
}

export function selectionOf(table: Table, { description, targetColumn }: PreparedDataset): Selection {
  const labelsOf = (index: number): string[] =>
    targetColumn.values
      .filter((value) => value.class === index && value.label !== "")
      .map(({ label }) => label);
  const droppedClasses = labelsOf(-1);
  const droppedRows = description.labels
    .filter(({ label }) => droppedClasses.includes(label))
    .reduce((sum, { count }) => sum + count, 0);
  const unlabelledRows = description.columns.find(({ role }) => role === "target")?.missing ?? 0;
  return {
    droppedClasses,
    mergedClasses: description.classes.map((_, index) => labelsOf(index)).filter(({ length }) => length > 1),
    droppedRows,
    unlabelledRows,
    otherRows: Math.max(0, table.rows - description.rows - droppedRows - unlabelledRows),
  };
}
