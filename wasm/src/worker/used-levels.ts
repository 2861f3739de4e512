import type { FeatureColumn } from "../dataset/types";
import type { SavedModel, SavedStage } from "../model/schema";

function withLevels(column: FeatureColumn, kept: number[]): FeatureColumn {
  if (!column.reading) return column;
  const { levelCells = [], ...reading } = column.reading;
  if (column.type !== "category") return { ...column, reading };
  const isKept = new Set(kept);
  const unread = levelCells.reduce((sum, cells, level) => (isKept.has(level) ? sum : sum + cells), 0);
  return { ...column, levels: kept.map((level) => column.levels[level]), reading: { ...reading, unread } };
}

/** Drops the levels that no stage has an indicator for. They change no score, and rare ones can name people. */
export function withUsedLevels(
  schema: FeatureColumn[],
  stages: SavedStage[],
): Pick<SavedModel, "columns" | "classifier"> {
  const used = schema.map(() => new Set<number>());
  for (const { encoding } of stages) {
    encoding.columns.forEach((column, feature) => used[column].add(encoding.levels[feature]));
  }
  const kept = used.map((levels) => [...levels].filter((level) => level >= 0).sort((a, b) => a - b));
  return {
    columns: schema.map((column, index) => withLevels(column, kept[index])),
    classifier: stages.map((stage) => {
      const { columns, levels } = stage.encoding;
      const renumbered = levels.map((level, feature) => kept[columns[feature]].indexOf(level));
      return { ...stage, encoding: { ...stage.encoding, levels: renumbered } };
    }),
  };
}
