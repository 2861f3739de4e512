// Which files of a folder or an archive are tables, and which of them make one data set.

/** KEEL's names: yeast-5-1tra.dat is the training file of the first of five folds. */
const foldName = /^(.+-(\d+)(?:dobscv)?)-(\d+)(tra|tst)\.dat$/i;
const tableEnding = /\.(csv|tsv|txt|dat|data|arff|xlsx|parquet|libsvm|svm|gz|zip)$/i;
const notTable = /(^|\/)(\.[^./]|__MACOSX\/|~\$)|(^|\/)(readme|licen[sc]e)[^/]*$|names\.txt$/i;

export interface FoldFile {
  /** The path up to the fold's number, which the files of one data set share. */
  set: string;
  folds: number;
  fold: number;
  isTest: boolean;
}

export function foldFileOf(path: string): FoldFile | undefined {
  const match = foldName.exec(path);
  if (!match) return undefined;
  return { set: match[1], folds: Number(match[2]), fold: Number(match[3]), isTest: /tst/i.test(match[4]) };
}

export function baseName(path: string): string {
  return path.slice(path.search(/[^/\\]*$/));
}

/** Of the files found in a folder or an archive, the tables. KEEL's whole file beside its folds is the same table. */
export function tablesAmong(paths: string[]): string[] {
  const folded = new Set(
    paths.flatMap((path) => foldFileOf(baseName(path))?.set.replace(/-[^-]+$/, ".dat") ?? []),
  );
  return paths.filter(
    (path) => tableEnding.test(path) && !notTable.test(path) && !folded.has(baseName(path)),
  );
}

/** Gathers the files of each data set, by their places in `paths`. Training files alone give no folds, and stay apart. */
export function datasetsAmong(paths: string[]): number[][] {
  const files = paths.map(foldFileOf);
  const tested = new Set(files.flatMap((file) => (file?.isTest ? file.set : [])));
  const datasets = new Map<string | number, number[]>();
  files.forEach((file, index) => {
    const key = file && tested.has(file.set) ? file.set : index;
    datasets.set(key, [...(datasets.get(key) ?? []), index]);
  });
  return [...datasets.values()];
}
