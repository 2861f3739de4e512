import { effectsTables } from "../report/effects-table";
import type { Report } from "../report/schema";
import { mainMetric } from "../report/standing";
import {
  datasetTable,
  foldsTable,
  recallsTable,
  type ResultTable,
  resultTables,
  riskTables,
  subgroupTables,
} from "../report/tables";
import type { MetricName } from "../text/metrics";

/** Tables that are saved together. `id` goes into the file's name, and names them in the command. */
export interface TableChoice {
  id: string;
  name: string;
  tables: ResultTable[];
}

/** The main tables together, then each of them, then the detail of every data set. */
export function tableChoices(report: Report, metric: MetricName = mainMetric(report)): TableChoice[] {
  const { datasets } = report;
  const main = resultTables(report, metric);
  const scores = datasets.length > 1 ? datasets.map((dataset) => datasetTable(dataset, metric)) : [];
  const folds = datasets.flatMap((dataset) =>
    Object.keys(dataset.methods).map((key) => foldsTable(dataset, key)),
  );
  return [
    { id: "tables", name: "The main tables", tables: main },
    ...main.map((table) => ({ id: table.id, name: table.title, tables: [table] })),
    { id: "datasets", name: "Scores on each data set", tables: scores },
    {
      id: "risk",
      name: "Intervals, calibration and subgroups on each data set",
      tables:
        datasets.length > 1
          ? datasets.flatMap(({ name, methods, subgroup }) => [
              ...riskTables(methods, name),
              ...subgroupTables(methods, subgroup),
            ])
          : [],
    },
    { id: "recalls", name: "Recall of each class", tables: datasets.map(recallsTable) },
    {
      id: "effects",
      name: "Column weights and odds ratios",
      tables: datasets.flatMap((dataset) => effectsTables(dataset)),
    },
    { id: "folds", name: "Each fold's choices and scores", tables: folds },
  ].filter(({ tables }) => tables.length > 0);
}

/** Away from the page, the caption must also explain the emphasis. */
export function fullCaption({ caption, rows }: ResultTable): string {
  const marks = new Set(rows.flat().map(({ mark }) => mark));
  if (!marks.has("best")) return caption;
  return `${caption} The best is in bold${marks.has("second") ? ", the second best in italics" : ""}.`;
}
