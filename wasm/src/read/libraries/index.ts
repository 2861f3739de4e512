// Others' code that only some files need. In a page's worker, pool/browser/libraries.ts stands in for this file.
import type { archive } from "./archive";
import type { charset } from "./charset";
import type { parquet } from "./parquet";
import type { spreadsheet } from "./spreadsheet";

export interface Libraries {
  archive: typeof archive;
  charset: typeof charset;
  parquet: typeof parquet;
  spreadsheet: typeof spreadsheet;
}

const loaders: { [Name in keyof Libraries]: () => Promise<Libraries[Name]> } = {
  archive: async () => (await import("./archive")).archive,
  charset: async () => (await import("./charset")).charset,
  parquet: async () => (await import("./parquet")).parquet,
  spreadsheet: async () => (await import("./spreadsheet")).spreadsheet,
};

export function loadLibrary<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]> {
  return loaders[name]();
}
