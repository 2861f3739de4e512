import {
  type DatasetReport,
  folds,
  type Folds,
  type MetricName,
  type Options,
  type OutOfFold,
  type Report,
  type Table,
} from "../../wasm/src";
import { byMeanScore, mainMetric } from "../../wasm/src/presentation";
import type { InputFile } from "./input-file";
import type { Job } from "./job";
import type { ModelBench } from "./model-bench";

export type Tab = "results" | "explorer" | "model" | "export";

/** A table, with every option that its results were made with. */
export interface DataSource {
  table: Table;
  options: Options;
  /** The file that it was tested on, in place of folds. */
  test?: File;
}

/** A report on show, what is known beside it, and the reader's place in it. */
export class Outcome {
  tab: Tab = "results";
  metric: MetricName;
  /** The name of the data set, and the key of the method, shown in detail. */
  datasetName?: string;
  methodKey?: string;
  showsRisk = false;
  /** Whether the report took a run to make, and has not been saved since. */
  unsaved = false;
  /** Set for a table of scores, which can be ranked again the other way round. */
  scores?: Table;
  /** The last model that was trained. It stays until another has been. */
  bench?: ModelBench;
  training?: Job;

  /** `sources` go by the data set's name. A reopened report has no inputs, sources or predictions. */
  constructor(
    public report: Report,
    readonly inputs: InputFile[] = [],
    private readonly sources = new Map<string, DataSource>(),
    readonly predictions: OutOfFold[] = [],
  ) {
    this.metric = mainMetric(report);
  }

  get dataset(): DatasetReport | undefined {
    const { datasets } = this.report;
    return datasets.find(({ name }) => name === this.datasetName) ?? datasets.at(0);
  }

  get source(): DataSource | undefined {
    return this.dataset && this.sources.get(this.dataset.name);
  }

  /** The data sets' outer folds, which only a run on this page can give. */
  readonly folds = async (): Promise<Folds[]> => {
    const sources = this.report.datasets.flatMap(({ name }) => {
      const source = this.sources.get(name);
      return source ? { ...source, table: { ...source.table, name } } : [];
    });
    // The run has already accepted any test file.
    return (
      await Promise.all(
        sources.map(({ table, options, test }) => folds(table, { ...options, test, force: true })),
      )
    ).flat();
  };

  /** The method that the reader picked, or else the one that scored best on `dataset`. */
  methodOn(dataset: DatasetReport): string {
    const keys = byMeanScore(dataset, this.metric);
    return keys.find((key) => key === this.methodKey) ?? keys[0];
  }
}
