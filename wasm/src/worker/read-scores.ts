import { scoreTable } from "../dataset";
import { parseReport } from "../report/file";
import type { Report, ScoreTable } from "../report/schema";
import { fileName, isTable } from "../read/origin";
import type { Context } from "./context";
import { type FileTask, read } from "./prepare";

/** Reads what `rank` takes: a saved report, which is JSON, or a table of scores. */
export async function readScores(
  task: FileTask & { alone: boolean },
  context: Context,
): Promise<Report | ScoreTable> {
  if (!isTable(task.input)) {
    const blob = new Blob([(await context.open(task.input)) as BlobPart]);
    if (/^\s*\{/.test(await blob.slice(0, 64).text())) return parseReport(await blob.text());
  }
  const table = await read(task, context);
  const { datasets, methods, scores } = scoreTable(table, task.alone);
  const rows = datasets.map((name, row) => ({
    name,
    scores: [...scores.subarray(row * methods.length, (row + 1) * methods.length)],
  }));
  return { name: table.name, file: fileName(table), lowerIsBetter: false, methods, rows };
}
