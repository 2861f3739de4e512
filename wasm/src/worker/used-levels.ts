import type { FeatureColumn } from "../dataset/types";
import type { SavedModel, SavedStage } from "../model/schema";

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
    columns: schema.map((column, index) =>
      column.type === "category"
        ? { ...column, levels: kept[index].map((level) => column.levels[level]) }
        : column,
    ),
    classifier: stages.map((stage) => {
      const { columns, levels } = stage.encoding;
      const renumbered = levels.map((level, feature) => kept[columns[feature]].indexOf(level));
      return { ...stage, encoding: { ...stage.encoding, levels: renumbered } };
    }),
  };
}
