import { randomLcg, randomNormal } from "d3-random";

/** A seeded stream of random numbers. */
export interface Random {
  uniform(): number;
  normal(mean?: number, sd?: number): number;
}

export function seededRandom(seed: number): Random {
  const uniform = randomLcg(seed);
  const standard = randomNormal.source(uniform)();
  return { uniform, normal: (mean = 0, sd = 1) => mean + sd * standard() };
}

/** A CSV file whose name says that it is synthetic. Cells are written as they are, so none may hold a comma. */
export function syntheticFile(name: string, header: string[], rows: string[][]): File {
  const text = [header, ...rows].map((cells) => `${cells.join(",")}\n`).join("");
  return new File([text], `synthetic-${name}.csv`, { type: "text/csv" });
}

/** The recipe for a table of numeric features with one rare class. */
export interface Shape {
  name: string;
  rows: number;
  rareShare: number;
  point(random: Random, rare: boolean): number[];
}

/** Draws a shape's rows, with the rare ones spread evenly through the file. */
export function drawShape({ name, rows, rareShare, point }: Shape, seed: number): File {
  const random = seededRandom(seed);
  const cells = Array.from({ length: rows }, (_, row) => {
    const rare = Math.floor((row + 1) * rareShare) > Math.floor(row * rareShare);
    return [...point(random, rare).map((value) => value.toFixed(4)), rare ? "rare" : "common"];
  });
  const features = cells[0].slice(1).map((_, column) => `x${column + 1}`);
  return syntheticFile(name, [...features, "class"], cells);
}
