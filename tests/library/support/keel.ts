import { clouds } from "./index.ts";

/** A data set of 120 rows as KEEL's pairs of training and test files, by their names. */
export async function keelFiles(name: string, seed: number, folds = 3): Promise<Record<string, Buffer>> {
  const rows = (await clouds({ seed }).text()).trim().split("\n").slice(1);
  const attributes = ["x", "y", "z"].map((column) => `@attribute ${column} real [-9.0, 9.0]\n`).join("");
  const header = `@relation ${name}\n${attributes}@attribute Class {rare, common}\n@inputs x, y, z\n@outputs Class\n@data\n`;
  const file = (fold: number, isTest: boolean) => [
    `${name}-${folds}-${fold}${isTest ? "tst" : "tra"}.dat`,
    Buffer.from(`${header}${rows.filter((_, row) => (row % folds === fold - 1) === isTest).join("\n")}\n`),
  ];
  return Object.fromEntries(
    Array.from({ length: folds }, (_, at) => [file(at + 1, false), file(at + 1, true)]).flat(),
  );
}
