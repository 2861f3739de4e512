import { drawShape, type Random, type Shape } from "./synthetic-table";

function onCircle(angle: number, radius: number): number[] {
  return [radius * Math.cos(angle), radius * Math.sin(angle)];
}

function blob(random: Random, centre: number[], sd: number): number[] {
  return centre.map((mean) => random.normal(mean, sd));
}

/** A sparse ring of rare rows around a disc: a line between two of them can cut through the disc. */
export function doughnut(rows = 400, seed = 1): File {
  const point = (random: Random, rare: boolean): number[] => {
    const radius = rare ? random.normal(1, 0.1) : 0.85 * Math.sqrt(random.uniform()) + random.normal(0, 0.06);
    return onCircle(2 * Math.PI * random.uniform(), radius);
  };
  return drawShape({ name: "doughnut", rows, rareShare: 0.12, point }, seed);
}

const SUITE: Shape[] = [
  {
    name: "moons",
    rows: 240,
    rareShare: 0.15,
    point(random, rare) {
      const [x, y] = onCircle(Math.PI * random.uniform(), 1);
      return blob(random, rare ? [1 - x, 0.5 - y] : [x, y], 0.33);
    },
  },
  {
    name: "overlap",
    rows: 260,
    rareShare: 0.1,
    point: (random, rare) => blob(random, Array<number>(4).fill(rare ? 0.8 : 0), 1),
  },
  {
    name: "islands",
    rows: 280,
    rareShare: 0.12,
    point: (random, rare) =>
      rare
        ? blob(random, onCircle((2 * Math.PI * Math.floor(3 * random.uniform())) / 3, 1.5), 0.3)
        : blob(random, [0, 0], 1.2),
  },
  {
    name: "crossed",
    rows: 220,
    rareShare: 0.2,
    point(random, rare) {
      const side = random.uniform() < 0.5 ? -1 : 1;
      return blob(random, [side, rare ? -side : side, 0], 0.9);
    },
  },
  {
    name: "core",
    rows: 240,
    rareShare: 0.1,
    point: (random, rare) => blob(random, [0, 0, 0, 0, 0], rare ? 0.6 : 1.1),
  },
  {
    name: "needle",
    rows: 200,
    rareShare: 0.14,
    point: (random, rare) => blob(random, [rare ? 1.5 : 0, rare ? -1 : 0, ...Array<number>(8).fill(0)], 1),
  },
];

/** Six small sets, each hard in its own way. */
export function suite(seed = 1): File[] {
  return SUITE.map((shape, index) => drawShape(shape, seed * SUITE.length + index));
}
