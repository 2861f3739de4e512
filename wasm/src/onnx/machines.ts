import type { SavedStage } from "../model/schema";
import { fromBase64 } from "../model/vectors";
import { encoded } from "./encoding";
import { forestScores } from "./forest";
import type { Graph, Value } from "./graph";
import { type Kernel, Pairs } from "./kernels";

/** For each different kernel, a matrix of coefficients: a row a vector, a column a machine. */
function coefficientsByKernel(
  { machines }: SavedStage,
  vectors: number,
): { kernel: Kernel; matrix: Float64Array }[] {
  const byKernel = new Map<string, { kernel: Kernel; matrix: Float64Array }>();
  machines.forEach(({ terms }, machine) => {
    for (const { kernel, vectors: used, coefficients } of terms) {
      const key = JSON.stringify(kernel);
      const entry = byKernel.get(key) ?? { kernel, matrix: new Float64Array(vectors * machines.length) };
      byKernel.set(key, entry);
      used.forEach((vector, at) => (entry.matrix[vector * machines.length + machine] += coefficients[at]));
    }
  });
  return [...byKernel.values()];
}

function featureScores(graph: Graph, points: Value, stage: SavedStage): Value[] {
  const { machines, encoding } = stage;
  const width = encoding.columns.length;
  const scores: Value[] = [];
  if (machines.some(({ weights }) => weights)) {
    const weights = encoding.columns.flatMap((_, feature) =>
      machines.map((machine) => machine.weights?.[feature] ?? 0),
    );
    scores.push(graph.op("MatMul", [points, graph.doubles(weights, [width, machines.length])]));
  }
  const vectors = fromBase64(stage.vectors);
  const count = vectors.length / width;
  if (count === 0) return scores;
  const pairs = new Pairs(graph, points, graph.cast(graph.floats(vectors, [count, width])), width);
  for (const { kernel, matrix } of coefficientsByKernel(stage, count)) {
    scores.push(graph.op("MatMul", [pairs.values(kernel), graph.doubles(matrix, [count, machines.length])]));
  }
  return scores;
}

/** A column of doubles for each of the stage's machines. */
export function machineScores(graph: Graph, table: Value, tableWidth: number, stage: SavedStage): Value {
  const { machines, encoding } = stage;
  // These give a machine that is only a bias its rows too.
  const zeros = graph.op("Mul", [graph.cast(graph.op("IsNaN", [graph.columns(table, [0])])), 0]);
  const trees = machines.map(({ forest }) =>
    forest ? forestScores(graph, table, tableWidth, forest) : zeros,
  );
  return graph.sum([
    graph.sideBySide(trees),
    graph.doubles(machines.map(({ bias }) => bias)),
    ...(encoding.columns.length > 0 ? featureScores(graph, encoded(graph, table, encoding), stage) : []),
  ]);
}
