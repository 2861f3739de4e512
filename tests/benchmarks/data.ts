import { closeSync, existsSync, openSync, readdirSync, writeSync } from "node:fs";
import { join } from "node:path";
import { seededRandom, type Random } from "../../web/samples/synthetic-table.ts";

interface Recipe {
  rows: number;
  rareShare: number;
  cells(random: Random, rare: boolean): (number | string)[];
}

/** Normal features, of which the first `informative` are shifted for the rare class. */
function gaussians(
  rows: number,
  rareShare: number,
  columns: number,
  informative: number,
  shift: number,
): Recipe {
  const cells = (random: Random, rare: boolean) =>
    Array.from({ length: columns }, (_, column) => random.normal(rare && column < informative ? shift : 0));
  return { rows, rareShare, cells };
}

const recipes = {
  blobs: gaussians(500, 0.15, 8, 4, 1),
  overlap: gaussians(800, 0.15, 6, 6, 0.3),
  plane: gaussians(1000, 0.12, 2, 2, 1.5),
  medium: gaussians(2500, 0.2, 12, 6, 0.9),
  big: gaussians(19_000, 0.35, 10, 6, 0.8),
  wide: gaussians(100, 0.25, 20_000, 400, 0.6),
  tall: gaussians(285_000, 0.002, 30, 10, 1.2),
  long: gaussians(1_000_000, 0.05, 20, 8, 0.6),
  apart: gaussians(800, 0.15, 6, 6, 2),
  mixed: {
    rows: 500,
    rareShare: 0.1,
    cells: (random, rare) =>
      [
        "abcd"[Math.floor(4 * random.uniform() ** (rare ? 2 : 1))],
        ...Array.from({ length: 11 }, (_, column) => random.normal(rare && column < 5 ? 0.9 : 0)),
      ].reverse(),
  },
  categories: {
    rows: 800,
    rareShare: 0.12,
    cells: (random, rare) =>
      Array.from({ length: 12 }, (_, column) => {
        const draw = random.uniform() ** (rare && column < 5 ? 2.5 : 1);
        return "abcdefgh"[Math.floor(draw * (3 + (column % 6)))];
      }),
  },
} satisfies Record<string, Recipe>;

/** The user's data sets, and generated ones in a scratch folder. */
export class Data {
  constructor(
    readonly scratch: string,
    private readonly folder: string | undefined,
    private readonly scale: number,
  ) {}

  /** The CSV files in a subfolder of the data folder. */
  found(subfolder: string): string[] {
    if (!this.folder || !existsSync(join(this.folder, subfolder))) return [];
    const path = join(this.folder, subfolder);
    return readdirSync(path).flatMap((name) => (name.endsWith(".csv") ? [join(path, name)] : []));
  }

  named(subfolder: string, name: string): string | undefined {
    return this.found(subfolder).find((path) => path.endsWith(`/${name}.csv`));
  }

  /** A seeded table, written with every digit. `classes` above 2 splits the common class by its first column. */
  generated(name: keyof typeof recipes, { rows = recipes[name].rows, classes = 2 } = {}): string {
    const count = Math.max(100, Math.round(rows * this.scale));
    const path = join(this.scratch, `${name}-${count}${classes > 2 ? `-in-${classes}` : ""}.csv`);
    if (existsSync(path)) return path;
    const rareShare = Math.max(recipes[name].rareShare, 20 / count);
    const [file, random] = [openSync(path, "w"), seededRandom(1)];
    for (let row = 0; row < count; row++) {
      const rare = Math.floor((row + 1) * rareShare) > Math.floor(row * rareShare);
      const cells = recipes[name].cells(random, rare);
      if (row === 0) writeSync(file, `${cells.map((_, column) => `x${column + 1}`).join()},class\n`);
      const common =
        classes > 2
          ? `common${Math.floor(((Math.tanh(Number(cells[0])) + 1) / 2) * (classes - 1))}`
          : "common";
      const text = cells.map((cell) => (typeof cell === "number" ? cell.toFixed(14) : cell));
      writeSync(file, `${text.join()},${rare ? "rare" : common}\n`);
    }
    closeSync(file);
    return path;
  }
}
