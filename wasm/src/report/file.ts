import { checkSaved, damaged, parseSavedJson } from "../saved/file";
import * as format1 from "../saved/report-1";
import { metricsFor } from "../text/metrics";
import { migrateReport } from "./migration";
import { type DatasetReport, type Ranking, type Report, reportSchema } from "./schema";

function ranksExactly(ranking: Ranking | undefined, methods: string[]): boolean {
  if (!ranking) return false;
  const covers = (values: object): boolean =>
    Object.keys(values).length === methods.length && methods.every((name) => Object.hasOwn(values, name));
  const cliques = (ranking.cliques ?? []).flat();
  return (
    covers(ranking.meanRanks) && covers(ranking.means) && cliques.every((name) => methods.includes(name))
  );
}

function isWhole(dataset: DatasetReport, methods: string[]): boolean {
  const perClass = (values: unknown[]): boolean => values.length === dataset.classes.length;
  return (
    Object.keys(dataset.methods).length === methods.length &&
    methods.every((key) => {
      if (!Object.hasOwn(dataset.methods, key) || !Object.hasOwn(dataset.chance, key)) return false;
      const { confusion, recalls, folds } = dataset.methods[key];
      const complete = folds.length === dataset.folds * dataset.repeats;
      return complete && [confusion, recalls, ...confusion].every(perClass);
    }) &&
    metricsFor(dataset.aim).every(
      (metric) =>
        methods.every((key) => dataset.methods[key][metric]) &&
        ranksExactly(dataset.ranking[metric], methods) &&
        dataset.tests[metric]?.length === (methods.length * (methods.length - 1)) / 2 &&
        dataset.tests[metric].every(({ a, b }) => methods.includes(a) && methods.includes(b)),
    )
  );
}

/** The schema checks each part; this checks that the parts speak of the same methods and classes. */
function partsAgree({ scoreTable, datasets, ranking, settings }: Report): boolean {
  if (scoreTable) {
    const { methods, rows } = scoreTable;
    const filled = rows.length > 0 && rows.every(({ scores }) => scores.length === methods.length);
    return filled && methods.length > 0 && datasets.length === 0 && ranksExactly(ranking.score, methods);
  }
  const methods = Object.keys(datasets[0]?.methods ?? {});
  return (
    settings !== null &&
    methods.length > 0 &&
    datasets.every((dataset) => isWhole(dataset, methods)) &&
    metricsFor(datasets[0].aim).every((metric) => ranksExactly(ranking[metric], methods))
  );
}

/** The report in today's format. */
export function checkReport(value: unknown): Report {
  const saved = checkSaved("report", [format1.report, reportSchema], value);
  const report = saved.version === 1 ? migrateReport(saved) : saved;
  if (!partsAgree(report)) throw damaged("report", "some of its results are missing");
  return report;
}

/** Opens a saved report, and refuses one that is damaged or from a newer release. */
export function parseReport(text: string): Report {
  return checkReport(parseSavedJson("report", text));
}
