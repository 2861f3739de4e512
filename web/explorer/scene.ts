import type { Exploration } from "../../wasm/src";

export type Space = Exploration["input"];
export type Boundary = Exploration["boundaries"][number];

function agreement(points: Float64Array, earlier: Float64Array, axis: number): number {
  let sum = 0;
  for (let i = axis; i < points.length; i += 2)
    sum += (points[i] - points[axis]) * (earlier[i] - earlier[axis]);
  return sum;
}

/** An eigenvector's sign is arbitrary. Mirrors `space` where needed, so that it does not flip as a slider moves. */
export function facingLike(space: Space, earlier: Space): Space {
  const signs = [0, 1].map((axis) => (agreement(space.points, earlier.points, axis) < 0 ? -1 : 1));
  const mirrored = (pairs: Float64Array): Float64Array =>
    pairs.map((value, index) => value * signs[index % 2]);
  return { ...space, points: mirrored(space.points), synthetic: mirrored(space.synthetic) };
}
