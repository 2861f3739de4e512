import { rowScores } from "../core/predictions";
import type { SavedModel } from "../model/schema";
import type { ExplainedRow, Reason } from "../report/reasons";
import { csvCell } from "../text/csv";
import type { ScoredBatch } from "../worker/scoring";

const mostHighest = 10;

/** A model of format 1 has no typical row, and a gap stands for each column's mean. */
export function whyTask({ columns }: SavedModel, most: number): { most: number; typical: Float64Array } {
  return {
    most: Math.min(most, columns.length),
    typical: Float64Array.from(columns, ({ typical }) => typical ?? NaN),
  };
}

export function reasonsOf(model: SavedModel, { predicted, reasons }: ScoredBatch, row: number): Reason[] {
  if (!reasons) return [];
  const most = reasons.columns.length / predicted.length;
  return [...reasons.columns.subarray(row * most, (row + 1) * most)].flatMap((column, at) =>
    column < 0 ? [] : { column: model.columns[column].name, effect: reasons.effects[row * most + at] },
  );
}

/** The cells that a batch's reasons add to the CSV, by the columns' names. */
export function reasonCells(model: SavedModel, scored: ScoredBatch): Record<string, (string | number)[]> {
  const { predicted, reasons } = scored;
  if (!reasons) return {};
  const rows = Array.from(predicted, (_, row) => reasonsOf(model, scored, row));
  const places = Array.from({ length: reasons.columns.length / predicted.length }, (_, place) => place);
  return Object.fromEntries(
    places.flatMap((place): [string, (string | number)[]][] => [
      [`reason_${place + 1}`, rows.map((row) => csvCell(row.at(place)?.column ?? ""))],
      [`effect_${place + 1}`, rows.map((row) => row.at(place)?.effect ?? "")],
    ]),
  );
}

/** The rows with the highest scores, among `highest` and a batch that follows `earlierRows` others. */
export function withHighest(
  highest: ExplainedRow[],
  model: SavedModel,
  scored: ScoredBatch,
  earlierRows: number,
): ExplainedRow[] {
  const scores = rowScores(scored);
  const own = [...scores.keys()]
    .sort((a, b) => scores[b] - scores[a])
    .slice(0, mostHighest)
    .map((row) => ({
      row: earlierRows + row + 1,
      predicted: model.classes[scored.predicted[row]].label,
      score: scores[row],
      reasons: reasonsOf(model, scored, row),
    }));
  return [...highest, ...own].sort((a, b) => b.score - a.score).slice(0, mostHighest);
}
