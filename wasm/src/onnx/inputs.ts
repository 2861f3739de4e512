import { spellingReader } from "../dataset/features";
import { answerWords } from "../dataset/spelling";
import type { FeatureColumn } from "../dataset/types";
import { DataType, type Graph, type Value } from "./graph";

/** What a program is likely to pass for a gap. The product's reader says which of them are gaps in a column. */
const gapWords = ["", "?", "n/a", "#n/a", "nan", "NaN", "null", "<na>", "na", "none", ".", "-"];

function usualCases(word: string): string[] {
  const lower = word.toLowerCase();
  return [word, lower, word.toUpperCase(), lower.replace(/^./u, (first) => first.toUpperCase())];
}

/** ONNX matches text exactly, so the likely spellings are listed, each as the product would read it. */
function levelOf(graph: Graph, text: Value, column: FeatureColumn): Value {
  const levels = column.type === "category" ? column.levels : [];
  const read = spellingReader(column);
  const unknown = column.type === "category" ? -1 : NaN;
  // pandas writes whole numbers with ".0" in a column that has gaps.
  const words = [...levels, ...answerWords, ...gapWords].flatMap((word) =>
    /^-?\d+$/.test(word) ? [word, `${word}.0`] : usualCases(word),
  );
  const keys = [...new Set(words)].filter((word) => word === "" || !Object.is(read(word), unknown));
  return graph.op("LabelEncoder", [text], {
    keys_strings: keys,
    values_floats: Float32Array.from(keys, read),
    default_float: { float: unknown },
  });
}

function inputOf(graph: Graph, name: string, column: FeatureColumn): Value {
  if (column.type === "category" || column.type === "yes-no") {
    const meaning = column.type === "category" ? "A category" : "Yes or no";
    return levelOf(graph, graph.input(name, DataType.STRING, `${meaning}; "" for a gap.`), column);
  }
  const { unit, percent } = column.reading ?? {};
  const scale =
    unit === "%" && percent === "fraction" ? " as a fraction: 12% is 0.12" : unit ? ` in ${unit}` : "";
  const meaning = column.type === "date" ? "Days since 1970" : `A number${scale}`;
  return graph.input(name, DataType.FLOAT, `${meaning}; NaN for a gap.`);
}

/** The table as the core sees it: a column of floats for each input, with a level as its index and NaN for a gap. */
export function cellsOf(graph: Graph, columns: FeatureColumn[], names: string[]): Value {
  const cells = graph.sideBySide(columns.map((column, index) => inputOf(graph, names[index], column)));
  const isFinite = graph.op("Less", [graph.op("Abs", [cells]), graph.floats([Infinity])]);
  return graph.op("Where", [isFinite, cells, graph.floats([NaN])]);
}
