import { KernelSmoteError } from "../errors";
import { uniqueName } from "../text/unique-name";
import { listed, plural, quoted } from "../text/wording";
import { declaredLayout } from "./layout";
import { checkLimit } from "./limits";
import type { Opened } from "./opened";
import type { ParseOptions } from "./options";
import { Row } from "./row";
import { bytesOf, piecesOf } from "./source";
import { baseName, foldFileOf, type FoldFile } from "./study-names";
import { openText } from "./text-file";
import type { Parts } from "./zip";

interface Part extends FoldFile {
  name: string;
  opened: Opened;
  rows: string[][];
}

function refusal(message: string): KernelSmoteError {
  return new KernelSmoteError("bad-folds", message);
}

async function readPart(path: string, content: Uint8Array, options: ParseOptions): Promise<Part[]> {
  const name = baseName(path);
  const file = foldFileOf(name);
  if (!file) return [];
  try {
    const opened = await openText(() => piecesOf(bytesOf(content)), options, true);
    const width = opened.layout.headings.length;
    const rows: string[][] = [];
    const pieces = opened.scan((row) => {
      if (row.firstFilled() < 0) return;
      if (row.length !== width)
        throw refusal(`Line ${row.line} has ${plural(row.length, "cell")}, not ${width}.`);
      checkLimit("cells", rows.push(row.cells()) * width);
    });
    for await (const fraction of pieces) if (fraction === 1) break;
    return [{ ...file, name, opened, rows }];
  } catch (error) {
    if (!(error instanceof KernelSmoteError)) throw error;
    throw new KernelSmoteError(error.code, `${name}: ${error.message}`, error.details);
  }
}

function sortedRows(parts: Part[]): string {
  const plain = (cell: string): string | number => (cell === "" || Number.isNaN(+cell) ? cell : +cell);
  return parts
    .flatMap(({ rows }) => rows.map((cells) => cells.map(plain).join()))
    .sort()
    .join("\n");
}

/** Each fold will train on the other test files, which must be what its own training file holds. */
function checkFolds(parts: Part[], tests: Part[]): void {
  const [{ set, folds }] = tests;
  const missing = Array.from({ length: Math.min(folds, 1000) }, (_, fold) => fold + 1)
    .filter((fold) => !tests.some((test) => test.fold === fold))
    .map((fold) => `${set}-${fold}tst.dat`);
  if (missing.length > 0)
    throw refusal(
      `The published folds lack ${listed(missing)}. Give every test file, or one training file with its test file.`,
    );
  const odd = parts.find(
    (part) =>
      !part.isTest && sortedRows([part]) !== sortedRows(tests.filter(({ fold }) => fold !== part.fold)),
  );
  if (odd) {
    throw refusal(
      `${quoted(odd.name)} does not hold just the rows of the other folds' test files: it may have been resampled or altered. Give the test files alone to use their folds, or each training file with its test file.`,
    );
  }
}

/** KEEL's files of one data set as one table, with a column that gives each row's fold. One pair is one split. */
export async function openPublishedFolds(files: Parts, options: ParseOptions): Promise<Opened> {
  const parts: Part[] = [];
  for (const [path, content] of files) parts.push(...(await readPart(path, content, options)));
  parts.sort((a, b) => a.fold - b.fold || Number(a.isTest) - Number(b.isTest));
  const [{ opened, name }] = parts;
  const names = opened.layout.headings.map((heading) => heading.name);
  const other = parts.find(
    (part) => part.opened.layout.headings.map((heading) => heading.name).join() !== names.join(),
  );
  if (other)
    throw refusal(
      `${quoted(other.name)} has other columns than ${quoted(name)}. Give the files of one data set.`,
    );

  const isPair = parts.length === 2 && parts[0].fold === parts[1].fold;
  const used = isPair ? parts : parts.filter(({ isTest }) => isTest);
  if (!isPair) checkFolds(parts, used);
  const column = uniqueName("fold", names);
  const layout = declaredLayout([...opened.layout.headings, { name: column, declared: "fold" }], 1);
  const folds = isPair ? "its published split" : `its ${used.length} published folds`;
  const message = `Read ${parts.length} files as one data set, on ${folds}. Ignore the column ${quoted(column)} to draw new folds.`;
  layout.notes.push({ code: "published-folds", message });
  return {
    ...opened,
    layout,
    *scan(onRow): Iterable<number> {
      let line = 0;
      for (const { rows, fold, isTest } of used) {
        for (const cells of rows)
          onRow(Row.of([...cells, isPair ? (isTest ? "test" : "train") : fold], ++line));
      }
      yield 1;
    },
  };
}
