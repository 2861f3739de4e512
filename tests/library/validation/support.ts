import { compare, predictionsCsv } from "../../../lib/node/index.js";
import { small } from "../support";

export const quick = { ...small, methods: ["weighted", "logistic"], workers: 1 };

/** A report on one data set, with the lines of its first method's predictions as objects. */
export async function run(file, options = {}) {
  let found;
  const report = await compare(file, { ...quick, ...options, onPredictions: (_, own) => (found = own) });
  const [header, ...lines] = [...predictionsCsv([found])]
    .join("")
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const cells = lines.map((line) => Object.fromEntries(header.map((name, at) => [name, line[at]])));
  return {
    report,
    dataset: report.datasets[0],
    predictions: cells.filter(({ method }) => method === cells[0].method),
  };
}

export const noteOf = ({ notes }, code) => notes.find((note) => note.code === code);
export const day = (number) => new Date(Date.UTC(2024, 0, 1 + number)).toISOString().slice(0, 10);
