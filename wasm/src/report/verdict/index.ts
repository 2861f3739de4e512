import type { Note } from "../../errors";
import type { MetricName } from "../../text/metrics";
import { listed } from "../../text/wording";
import type { DatasetReport, Report } from "../schema";
import { mainMetric } from "../standing";
import type { Findings } from "./contenders";
import { datasetFindings } from "./one-dataset";
import { studyFindings } from "./study";

/** In a study, a caveat that several data sets share is spelt out once. */
function rankedNotes(datasets: DatasetReport[], rank: Note["rank"]): string[] {
  const notes = datasets.flatMap(({ name, notes }) =>
    notes.filter((note) => note.rank === rank).map((note) => ({ ...note, name })),
  );
  if (datasets.length === 1) return notes.map(({ message }) => message);
  return notes.flatMap(({ code, name, message }) => {
    const [first, ...alike] = new Set(notes.filter((note) => note.code === code).map((note) => note.name));
    if (rank === "headline" || alike.length === 0) return `${name}: ${message}`;
    return name === first ? `${name}: ${message} Likewise for ${listed(alike)}.` : [];
  });
}

function inOrder(datasets: DatasetReport[], { sentences, advice }: Findings): string[] {
  const headlines = rankedNotes(datasets, "headline");
  const opening =
    headlines.length > 0 ? "Advice: settle the warning above first. If it is a false alarm," : "Advice:";
  return [
    ...headlines,
    ...sentences,
    ...rankedNotes(datasets, "caveat"),
    ...(advice ? [`${opening} ${advice}`] : []),
  ];
}

/** What one data set shows, in plain sentences. The first is the headline. */
export function datasetVerdict(dataset: DatasetReport, metric: MetricName): string[] {
  return inOrder([dataset], datasetFindings(dataset, metric));
}

/** What a report shows, in plain sentences. The first is the headline. */
export function verdict(report: Report, metric: MetricName = mainMetric(report)): string[] {
  const { datasets } = report;
  return datasets.length === 1
    ? datasetVerdict(datasets[0], metric)
    : inOrder(datasets, studyFindings(report, metric));
}
