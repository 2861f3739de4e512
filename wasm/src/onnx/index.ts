// A model as one ONNX file. It computes in doubles, since coefficients reach 10³ and cancel to about 1.
import { version } from "../../../package.json";
import type { SavedModel } from "../model/schema";
import { uniqueName } from "../text/unique-name";
import { decide } from "./decision";
import { DataType, Graph } from "./graph";
import { cellsOf } from "./inputs";
import { machineScores } from "./machines";

const outputNames = ["predicted", "score", "probability"];

/** A column that is named like an output gives way, as it does in scored rows. */
function inputNames({ columns }: SavedModel): string[] {
  const names = columns.map(({ name }) => name);
  return names.map((name) => (outputNames.includes(name) ? uniqueName(`input_${name}`, names) : name));
}

export function onnxBytes(model: SavedModel): Uint8Array<ArrayBuffer> {
  const { columns, classifier, classes, threshold, calibration } = model;
  const names = inputNames(model);
  const graph = new Graph(new Set(names));
  const table = cellsOf(graph, columns, names);
  const scores = classifier.map((stage) => machineScores(graph, table, columns.length, stage));
  const { label, score } =
    classes.length > 2
      ? decide(graph, classifier, scores)
      : { label: graph.cast(graph.op("Greater", [scores[0], threshold]), DataType.INT64), score: scores[0] };

  const labels = classes.map((each) => each.label);
  const predicted = graph.op("LabelEncoder", [label], {
    keys_int64s: [...labels.keys()],
    values_strings: labels,
  });
  graph.output("predicted", predicted, DataType.STRING, "The class.");
  const scored = classes.length > 2 ? "predicted" : "positive";
  graph.output("score", graph.cast(score, DataType.FLOAT), DataType.FLOAT, `The ${scored} class's score.`);
  if (calibration) {
    const odds = graph.op("Exp", [
      graph.sum([graph.op("Mul", [score, -calibration.slope]), -calibration.intercept]),
    ]);
    const probability = graph.cast(graph.op("Div", [1, graph.sum([odds, 1])]), DataType.FLOAT);
    graph.output("probability", probability, DataType.FLOAT, "Of the positive class.");
  }
  const metadata = {
    target: model.target.name,
    classes: JSON.stringify(labels),
    threshold: String(threshold),
  };
  return graph.encode({
    producerName: "kernel-smote",
    producerVersion: version,
    docString: `${model.method}, trained on ${model.name}`,
    metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
  });
}
