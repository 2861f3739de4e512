import { version } from "../../../package.json";
import type { Settings } from "../options/schema";
import type { Call } from "./call";
import { familyRows, independentOnes, withFamilies } from "../report/families";
import { keyed } from "../report/keyed";
import { KernelSmoteError } from "../errors";
import { scoreOf } from "../report/standing";
import { metricsFor } from "../text/metrics";
import { quoted } from "../text/wording";
import { type DatasetReport, type Failure, type Report, reportVersion } from "../report/schema";

export const reportHeading = {
  format: "kernel-smote/report",
  version: reportVersion,
  software: version,
} as const;

/** `methods` are a report's keys, or a table's headings. */
export function checkControl(control: string | undefined, methods: string[]): void {
  if (control === undefined || methods.includes(control)) return;
  throw new KernelSmoteError(
    "bad-option",
    `The control ${quoted(control)} is not among the methods. Give one of ${methods.join(", ")}.`,
    { option: "control" },
  );
}

/** Whether anything beats chance, over all the data sets. Among many, one would by luck. */
export async function chanceOver(call: Call, datasets: DatasetReport[]): Promise<Report["chance"]> {
  const least = independentOnes(datasets).map(({ chance }) =>
    Math.min(...Object.values(chance).map(({ pAdjusted }) => pAdjusted)),
  );
  return { p: await call.run("combineP", least) };
}

async function rankDatasets(
  call: Call,
  datasets: DatasetReport[],
  control?: string,
): Promise<Pick<Report, "ranking" | "chance">> {
  if (datasets.length === 1) return { ranking: datasets[0].ranking };
  const methods = Object.keys(datasets[0].methods);
  const names = metricsFor(datasets[0].aim);
  const blocks = names.map((metric) => ({
    methods,
    scores: familyRows(
      datasets,
      datasets.map((dataset) => methods.map((key) => scoreOf(dataset.methods[key], metric).mean)),
    ).map(({ scores }) => scores),
    control,
  }));
  return { ranking: keyed(names, await call.run("rank", blocks)), chance: await chanceOver(call, datasets) };
}

/** The report on some finished data sets, whether they come from one run or from many. */
export async function assembleReport(
  call: Call,
  settings: Settings,
  finished: DatasetReport[],
  failures: Failure[],
  unfinished: string[],
  control?: string,
): Promise<Report> {
  const datasets = withFamilies(finished);
  const ranked = await rankDatasets(call, datasets, control);
  return {
    ...reportHeading,
    settings,
    timing: call.timing(),
    datasets,
    failures,
    ...(unfinished.length > 0 && { unfinished }),
    ...ranked,
  };
}
