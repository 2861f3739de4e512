// core/solve/trees/forest.cpp, as ONNX's ensemble of trees.
import type { SavedForest } from "../model/schema";
import { DataType, type Graph, type Value } from "./graph";

/** ONNX's trees only compare numbers. So each set of levels that a split asks about becomes a column: 0 inside it, 1 outside. */
class LevelSets {
  private readonly sets = new Map<string, { place: number; column: number; levels: number[] }>();

  constructor(private readonly tableWidth: number) {}

  placeOf(column: number, levels: number[]): number {
    const key = [column, ...levels].join();
    const set = this.sets.get(key) ?? { place: this.tableWidth + this.sets.size, column, levels };
    this.sets.set(key, set);
    return set.place;
  }

  /** The table with these columns added. A gap stays a gap. */
  addedTo(graph: Graph, table: Value): Value {
    const sets = [...this.sets.values()];
    if (sets.length === 0) return table;
    // Each set has a row of answers: for an unknown level, for each level up to the highest in any set, and for the rest.
    const span = 3 + sets.reduce((highest, { levels }) => Math.max(highest, ...levels), 0);
    const answers = new Float32Array(sets.length * span).fill(1);
    sets.forEach(({ levels }, set) => levels.forEach((level) => (answers[set * span + 1 + level] = 0)));
    const cells = graph.columns(
      table,
      sets.map(({ column }) => column),
    );
    const isGap = graph.op("IsNaN", [cells]);
    const level = graph.op("Min", [
      graph.op("Where", [isGap, graph.floats([0]), cells]),
      graph.floats([span - 2]),
    ]);
    const places = graph.op("Add", [
      graph.cast(level, DataType.INT64),
      graph.integers(sets.map((_, set) => set * span + 1)),
    ]);
    return graph.sideBySide([
      table,
      graph.op("Where", [isGap, cells, graph.op("Gather", [graph.floats(answers), places])]),
    ]);
  }
}

/** A column of doubles. */
export function forestScores(graph: Graph, table: Value, tableWidth: number, forest: SavedForest): Value {
  const sets = new LevelSets(tableWidth);
  const nodes: { tree: number; id: number; branch: number; column: number; limit: number; left: number }[] =
    [];
  forest.roots.forEach((root, tree) => {
    const branches = [root];
    // The list grows as it is walked, and a node's place in it is its number.
    for (const [id, branch] of branches.entries()) {
      if (branch < 0) {
        nodes.push({ tree, id, branch, column: 0, limit: 0, left: 0 });
        continue;
      }
      const levels = forest.levels.slice(forest.levelEnds[branch - 1] ?? 0, forest.levelEnds[branch]);
      const column =
        levels.length > 0 ? sets.placeOf(forest.columns[branch], levels) : forest.columns[branch];
      nodes.push({
        tree,
        id,
        branch,
        column,
        limit: levels.length > 0 ? 0.5 : forest.thresholds[branch],
        left: branches.length,
      });
      branches.push(forest.left[branch], forest.right[branch]);
    }
  });
  const leaves = nodes.filter(({ branch }) => branch < 0);
  const scores = graph.op("TreeEnsembleRegressor", [sets.addedTo(graph, table)], {
    n_targets: 1,
    nodes_treeids: nodes.map(({ tree }) => tree),
    nodes_nodeids: nodes.map(({ id }) => id),
    nodes_featureids: nodes.map(({ column }) => column),
    nodes_modes: nodes.map(({ branch }) => (branch < 0 ? "LEAF" : "BRANCH_LEQ")),
    nodes_values: Float32Array.from(nodes, ({ limit }) => limit),
    nodes_truenodeids: nodes.map(({ left }) => left),
    nodes_falsenodeids: nodes.map(({ branch, left }) => (branch < 0 ? 0 : left + 1)),
    nodes_missing_value_tracks_true: nodes.map(({ branch }) => (branch < 0 ? 0 : forest.missingLeft[branch])),
    target_treeids: leaves.map(({ tree }) => tree),
    target_nodeids: leaves.map(({ id }) => id),
    target_ids: leaves.map(() => 0),
    target_weights: Float32Array.from(leaves, ({ branch }) => forest.leaves[~branch]),
  });
  return graph.cast(scores);
}
