// core/data/encoding.cpp, in ONNX operators.
import type { SavedStage } from "../model/schema";
import { DataType, type Graph, type Value } from "./graph";

type Encoding = SavedStage["encoding"];

/** A broken line for each feature, which is level beyond its knots. A feature with no knots stays as it is. */
export interface Curves {
  knotEnds: number[];
  knots: number[];
  heights: number[];
}

const numberLevel = -1;
const largestFeature = 1e15;

/** Finds each value's piece by a binary search, so that memory does not grow with the knots. */
export function curved(graph: Graph, x: Value, { knotEnds, knots, heights }: Curves): Value {
  const pieces = { start: [] as number[], height: [] as number[], slope: [] as number[] };
  const features = knotEnds.map((end, feature) => {
    const [from, first] = [knotEnds[feature - 1] ?? 0, pieces.start.length];
    for (let knot = from; knot < Math.max(end, from + 1); knot++) {
      const rise = knot + 1 < end ? (heights[knot + 1] - heights[knot]) / (knots[knot + 1] - knots[knot]) : 0;
      pieces.start.push(knot < end ? knots[knot] : 0);
      pieces.height.push(knot < end ? heights[knot] : 0);
      pieces.slope.push(knot < end ? rise : 1);
    }
    return { first, last: pieces.start.length - 1, floor: from < end ? knots[from] : -Infinity };
  });
  const [starts, lasts] = [graph.doubles(pieces.start), graph.integers(features.map(({ last }) => last))];
  const longest = features.reduce((most, { first, last }) => Math.max(most, last - first), 1);
  let piece = graph.integers(features.map(({ first }) => first));
  for (let step = 2 ** Math.floor(Math.log2(longest)); step >= 1; step /= 2) {
    const later = graph.op("Min", [graph.op("Add", [piece, graph.integers([step])]), lasts]);
    piece = graph.op("Where", [graph.op("Less", [x, graph.op("Gather", [starts, later])]), piece, later]);
  }
  const at = (table: Value): Value => graph.op("Gather", [table, piece]);
  const along = graph.op("Sub", [
    graph.op("Max", [x, graph.doubles(features.map(({ floor }) => floor))]),
    at(starts),
  ]);
  return graph.op("Add", [
    at(graph.doubles(pieces.height)),
    graph.op("Mul", [along, at(graph.doubles(pieces.slope))]),
  ]);
}

/** ONNX Runtime has asinh only for floats, which is as precise as the features are. */
function softLogs(graph: Graph, x: Value, centre: number[], rate: number[]): Value {
  const moved = graph.op("Mul", [graph.op("Sub", [x, graph.doubles(centre)]), graph.doubles(rate)]);
  const bent = graph.cast(graph.op("Asinh", [graph.cast(moved, DataType.FLOAT)]));
  return graph.op("Where", [graph.flags(rate.map((each) => each > 0)), bent, x]);
}

/** The features, as doubles. */
export function encoded(graph: Graph, table: Value, encoding: Encoding): Value {
  const {
    columns,
    levels,
    fill,
    offset,
    scale,
    clamp,
    centre = [],
    rate = [],
    knotEnds = [],
    knots = [],
    heights = [],
  } = encoding;
  const cells = graph.columns(table, columns);
  const indicators = graph.cast(graph.op("Equal", [cells, graph.floats(levels)]), DataType.FLOAT);
  const raw = graph.op("Where", [
    graph.flags(levels.map((level) => level === numberLevel)),
    cells,
    indicators,
  ]);
  let x = graph.op("Where", [graph.op("IsNaN", [cells]), graph.doubles(fill), graph.cast(raw)]);
  if (rate.length > 0) x = softLogs(graph, x, centre, rate);
  if (knots.length > 0) x = curved(graph, x, { knotEnds, knots, heights });
  const scaled = graph.op("Mul", [graph.op("Sub", [x, graph.doubles(offset)]), graph.doubles(scale)]);
  return graph.op("Clip", clamp ? [scaled, 0, 1] : [scaled, -largestFeature, largestFeature]);
}
