import type { Note } from "../errors";
import { quoted } from "../text/wording";
import { arffDataLine, isArff, openArff } from "./arff";
import { emptyFile, refuseOtherBytes, refuseOtherText } from "./file-kind";
import { findLayout } from "./layout";
import { isLibsvm, openLibsvm } from "./libsvm";
import { limits } from "./limits";
import type { Grammar, Opened } from "./opened";
import type { ParseOptions } from "./options";
import { Row } from "./row";
import { detectSeparator, sampleText, type Head } from "./sample";
import { Scanner, lineBreak, wholeLines } from "./scanner";
import { chunksOf, detectEncoding, type Pieces } from "./source";

/** Rows enough to find the header, however long they are. */
const headLines = 6;

async function readHead(pieces: Pieces, encoding: string, skipRows: number): Promise<Head> {
  let text = "";
  for await (const chunk of chunksOf(pieces, encoding)) {
    text += chunk.text;
    refuseOtherText(text);
    const wanted = skipRows + headLines;
    const isEnough = isArff(text) ? arffDataLine.test(text) : text.split(lineBreak, wanted).length === wanted;
    if (chunk.fraction < 1 && (isEnough || text.length > 2 * limits.rowLength))
      return { text, complete: false };
  }
  return { text, complete: true };
}

function guessedEncoding(encoding: string, { text }: Head): Note {
  const example =
    /[^\s,;|"]{0,15}[^\p{ASCII}][^\s,;|"]{0,15}/u.exec(
      text.slice(Math.max(0, text.search(/[^\p{ASCII}]/u) - 15)),
    )?.[0] ?? "";
  return {
    code: "encoding-guessed",
    message: `The file is not in UTF-8. Its encoding was guessed to be ${encoding}, which gives ${quoted(example)}. If that is wrong, set the encoding.`,
  };
}

function openDelimited(head: Head, options: ParseOptions): Grammar {
  // Excel's way of naming the separator.
  const hint = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(head.text)?.[1].replace("\t", "tab");
  const start = 1 + Math.max(options.skipRows ?? 0, hint ? 1 : 0);
  const given = options.separator ?? hint;
  const { separator, sample } = given
    ? { separator: given, sample: sampleText(head, given, start) }
    : detectSeparator(head, start);
  if (sample.length === 0) {
    // A quote left open in the first row also leaves the sample empty, and deserves its own message.
    new Scanner(separator, start, () => true).push(head.text, true);
    throw emptyFile();
  }
  return { dialect: { format: "text", separator }, layout: findLayout(sample, options, separator === ",") };
}

async function firstPiece(pieces: Pieces): Promise<Uint8Array> {
  for await (const { bytes } of pieces()) return bytes;
  throw emptyFile();
}

export async function openText(pieces: Pieces, options: ParseOptions, isWhole: boolean): Promise<Opened> {
  const first = await firstPiece(pieces);
  refuseOtherBytes(first);
  const encoding = options.encoding ?? (await detectEncoding(first));
  const head = await readHead(pieces, encoding, options.skipRows ?? 0);

  async function* scanWith(scanner: Scanner): AsyncGenerator<number> {
    for await (const { text, fraction } of chunksOf(pieces, encoding)) {
      scanner.push(text, fraction === 1);
      yield fraction;
    }
  }

  async function eachLine(onLine: (text: string) => void): Promise<void> {
    const scan = scanWith(new Scanner(wholeLines, 1, (row) => onLine(row.cell(0))));
    while (!(await scan.next()).done);
  }

  const isSparse = options.separator === undefined && isLibsvm(head.text);
  const { dialect, layout, levels, parse } = isArff(head.text)
    ? openArff(head.text)
    : isSparse
      ? await openLibsvm(eachLine, options.names, isWhole)
      : openDelimited(head, options);
  if (options.encoding === undefined && !encoding.startsWith("utf-"))
    layout.notes.unshift(guessedEncoding(encoding, head));

  function scannerFor(onRow: (row: Row) => void): Scanner {
    if (!parse) return new Scanner(dialect.separator ?? ",", layout.firstLine, onRow);
    const row = new Row();
    return new Scanner(wholeLines, layout.firstLine, (whole) => {
      const cells = parse(whole.cell(0), whole.line);
      if (cells) onRow(row.set(cells, whole.line));
    });
  }

  return {
    dialect: { ...dialect, encoding },
    sheets: [],
    layout,
    levels,
    scan: (onRow) => scanWith(scannerFor(onRow)),
  };
}
