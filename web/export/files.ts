import { type Folds, foldsCsv, type OutOfFold, predictionsCsv, type Report } from "../../wasm/src";
import { byteOrderMark } from "../../wasm/src/presentation";

export function textFile(text: string): Blob {
  return new Blob([text], { type: "text/plain" });
}

export function predictionsFile(predictions: OutOfFold[]): Blob {
  return new Blob([byteOrderMark, ...predictionsCsv(predictions)], { type: "text/csv" });
}

/** For programs, so it has no byte order mark. */
export function foldsFile(folds: Folds[]): Blob {
  return new Blob([...foldsCsv(folds)], { type: "text/csv" });
}

export function reportFile(report: Report): Blob {
  return new Blob([JSON.stringify(report)], { type: "application/json" });
}
