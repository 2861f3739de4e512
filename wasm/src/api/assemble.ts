import { version } from "../../../package.json";
import type { Settings } from "../options/schema";
import type { Call } from "./call";
import { keyed } from "../report/keyed";
import { metricNames } from "../text/metrics";
import { type DatasetReport, type Failure, type Report, reportVersion } from "../report/schema";

export const reportHeading = {
  format: "kernel-smote/report",
  version: reportVersion,
  software: version,
} as const;

async function rankDatasets(call: Call, datasets: DatasetReport[]): Promise<Report["ranking"]> {
  if (datasets.length === 1) return datasets[0].ranking;
  const methods = Object.keys(datasets[0].methods);
  const blocks = metricNames.map((metric) => ({
    methods,
    scores: datasets.map((dataset) => methods.map((key) => dataset.methods[key][metric].mean)),
  }));
  return keyed(metricNames, await call.run("rank", blocks));
}

/** The report on some finished data sets, whether they come from one run or from many. */
export async function assembleReport(
  call: Call,
  settings: Settings,
  datasets: DatasetReport[],
  failures: Failure[],
  unfinished: string[],
): Promise<Report> {
  const ranking = await rankDatasets(call, datasets);
  return {
    ...reportHeading,
    settings,
    timing: call.timing(),
    datasets,
    failures,
    ...(unfinished.length > 0 && { unfinished }),
    ranking,
  };
}
