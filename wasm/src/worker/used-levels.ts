import { catalogue } from "../catalogue";
import type { FeatureColumn } from "../dataset/types";
import type { SavedForest, SavedModel, SavedStage } from "../model/schema";

/** As many rows as a leaf of a tree has. */
const leastCommonCells = 10;

function withLevels(column: FeatureColumn, kept: number[]): FeatureColumn {
  if (!column.reading) return column;
  const { levelCells = [], ...reading } = column.reading;
  if (column.type !== "category") return { ...column, reading };
  const isKept = new Set(kept);
  const unread = levelCells.reduce((sum, cells, level) => (isKept.has(level) ? sum : sum + cells), 0);
  return { ...column, levels: kept.map((level) => column.levels[level]), reading: { ...reading, unread } };
}

/** The column of each of a forest's `levels`. */
function levelColumns({ columns, levelEnds }: SavedForest): number[] {
  return columns.flatMap((column, split) =>
    Array<number>(levelEnds[split] - (levelEnds[split - 1] ?? 0)).fill(column),
  );
}

/** A split names only one side's levels. The common ones of the other side are kept, so that they are not called new. */
function commonLevels({ reading }: FeatureColumn): number[] {
  const cells = reading?.levelCells ?? [];
  const common = [...cells.keys()].filter((level) => cells[level] >= leastCommonCells);
  return common.sort((a, b) => cells[b] - cells[a]).slice(0, catalogue.mostLevels);
}

function usedLevels(schema: FeatureColumn[], stages: SavedStage[]): number[][] {
  const forests = stages.flatMap(({ machines }) => machines.flatMap(({ forest }) => forest ?? []));
  const used = schema.map((column) => new Set(forests.length > 0 ? commonLevels(column) : []));
  schema.forEach((column, index) => {
    // Without it, a blank would be read as missing.
    if (column.type === "category" && column.levels[0] === "") used[index].add(0);
  });
  for (const { encoding } of stages) {
    encoding.columns.forEach((column, feature) => used[column].add(encoding.levels[feature]));
  }
  for (const forest of forests) {
    levelColumns(forest).forEach((column, at) => used[column].add(forest.levels[at]));
  }
  return used.map((levels) => [...levels].filter((level) => level >= 0).sort((a, b) => a - b));
}

/** Drops the levels that no stage tells from an unknown one. They change no score, and rare ones can name people. */
export function withUsedLevels(
  schema: FeatureColumn[],
  stages: SavedStage[],
  typical: Float64Array,
): Pick<SavedModel, "columns" | "classifier"> {
  const kept = usedLevels(schema, stages);
  const renumbered = (levels: number[], columns: number[]): number[] =>
    levels.map((level, at) => (level < 0 ? level : kept[columns[at]].indexOf(level)));
  return {
    columns: schema.map((column, index) => ({
      ...withLevels(column, kept[index]),
      ...(!Number.isNaN(typical[index]) && {
        typical: column.type === "category" ? kept[index].indexOf(typical[index]) : typical[index],
      }),
    })),
    classifier: stages.map(({ encoding, machines, ...stage }) => ({
      encoding: { ...encoding, levels: renumbered(encoding.levels, encoding.columns) },
      ...stage,
      machines: machines.map(({ forest, ...machine }) => ({
        ...machine,
        ...(forest && { forest: { ...forest, levels: renumbered(forest.levels, levelColumns(forest)) } }),
      })),
    })),
  };
}
