import type { Note } from "../../errors";
import type { MetricName } from "../../text/metrics";
import { listed } from "../../text/wording";
import type { DatasetReport, Report } from "../schema";
import { mainMetric } from "../standing";
import type { Advice, Findings } from "./contenders";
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

/** A verdict's sentences by their kind, for the page to lay out. */
export interface VerdictParts {
  /** What could make every score meaningless. */
  warnings: string[];
  findings: string[];
  caveats: string[];
  advice?: Advice;
}

function withNotes(datasets: DatasetReport[], { sentences, advice }: Findings): VerdictParts {
  const warnings = rankedNotes(datasets, "headline");
  const proviso = warnings.length > 0 ? "settle the warning above first. If it is a false alarm, " : "";
  return {
    warnings,
    findings: sentences,
    caveats: rankedNotes(datasets, "caveat"),
    advice: advice && { ...advice, text: proviso + advice.text },
  };
}

export function datasetVerdictParts(dataset: DatasetReport, metric: MetricName): VerdictParts {
  return withNotes([dataset], datasetFindings(dataset, metric));
}

export function verdictParts(report: Report, metric: MetricName): VerdictParts {
  const { datasets } = report;
  return datasets.length === 1
    ? datasetVerdictParts(datasets[0], metric)
    : withNotes(datasets, studyFindings(report, metric));
}

/** In a terminal the last line is the one in view, so the advice goes there. */
function inOrder({ warnings, findings, caveats, advice }: VerdictParts): string[] {
  return [...warnings, ...findings, ...caveats, ...(advice ? [`Advice: ${advice.text}`] : [])];
}

/** What one data set shows, in plain sentences. The first is the headline. */
export function datasetVerdict(dataset: DatasetReport, metric: MetricName): string[] {
  return inOrder(datasetVerdictParts(dataset, metric));
}

/** What a report shows, in plain sentences. The first is the headline. */
export function verdict(report: Report, metric: MetricName = mainMetric(report)): string[] {
  return inOrder(verdictParts(report, metric));
}
