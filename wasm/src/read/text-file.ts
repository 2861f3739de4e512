import { arffDataLine, expandSparse, isArff, readArffHeader } from "./arff";
import { emptyFile, refuseOtherText } from "./file-kind";
import { findLayout } from "./layout";
import { limits } from "./limits";
import type { Opened } from "./opened";
import type { ReadOptions } from "./options";
import type { Row } from "./row";
import { detectSeparator, sampleText, type Head } from "./sample";
import { Scanner, lineBreak } from "./scanner";
import { chunksOf, type Bytes } from "./source";

/** Rows enough to find the header, however long they are. */
const headLines = 6;

async function readHead(bytes: Bytes, encoding: string, skipRows: number): Promise<Head> {
  let text = "";
  for await (const chunk of chunksOf(bytes, encoding)) {
    text += chunk.text;
    refuseOtherText(text);
    const wanted = skipRows + headLines;
    const isEnough = isArff(text) ? arffDataLine.test(text) : text.split(lineBreak, wanted).length === wanted;
    if (chunk.fraction < 1 && (isEnough || text.length > 2 * limits.rowLength))
      return { text, complete: false };
  }
  return { text, complete: true };
}

export async function openText(bytes: Bytes, encoding: string, options: ReadOptions): Promise<Opened> {
  const head = await readHead(bytes, encoding, options.skipRows ?? 0);
  const arffHeader = isArff(head.text) ? readArffHeader(head.text) : undefined;
  const arff = arffHeader !== undefined;
  // Excel's way of naming the separator.
  const hint = /^"?sep=(.)"?[,;\t]*[\r\n]/i.exec(head.text)?.[1].replace("\t", "tab");
  const start = arffHeader?.layout.firstLine ?? 1 + Math.max(options.skipRows ?? 0, hint ? 1 : 0);
  const given = options.separator ?? hint;
  const { separator, sample } = given
    ? { separator: given, sample: sampleText(head, given, arff, start) }
    : detectSeparator(head, arff, start);

  async function* scan(firstLine: number, onRow: (row: Row) => void): AsyncGenerator<number> {
    const scanner = new Scanner({ separator, arff }, firstLine, (row) => {
      onRow(arffHeader ? expandSparse(row, arffHeader.omitted) : row);
    });
    for await (const { text, fraction } of chunksOf(bytes, encoding)) {
      scanner.push(text, fraction === 1);
      yield fraction;
    }
  }

  if (!arff && sample.length === 0) {
    // A quote left open in the first row also leaves the sample empty, and deserves its own message.
    new Scanner({ separator, arff }, start, () => true).push(head.text, true);
    throw emptyFile();
  }
  const layout = arffHeader?.layout ?? findLayout(sample, options, separator === ",");
  return {
    dialect: { format: arff ? "arff" : "text", separator, encoding },
    sheets: [],
    layout,
    scan: (onRow) => scan(layout.firstLine, onRow),
  };
}
