import { KernelSmoteError } from "../errors";
import { candidatesOf } from "../options/candidates";
import type { Settings } from "../options/schema";
import type { Task } from "../pool/pool";
import type { summarise } from "../worker/dataset-report";
import type { FoldOutcome } from "../worker/method-report";
import type { Prepared } from "../worker/prepare";
import type { Call } from "./call";
import type { ProgressMeter } from "./progress";
import { evaluateBatch } from "./run-batches";
import type { Scheduled } from "./schedule";
import { studyData } from "./study-data";

/** One data set's tasks, and what they have given so far. */
export class DatasetRun {
  private readonly outcomes: FoldOutcome[] = [];
  private readonly onProgress: (fraction: number, batch: number) => void;

  /** From here on its tasks count towards the progress. */
  constructor(
    private readonly call: Call,
    private readonly data: Prepared,
    private readonly settings: Settings,
    private readonly batches: Scheduled[],
    meter: ProgressMeter,
  ) {
    this.onProgress = meter.track(
      data.description.name,
      batches.map(({ seconds }) => seconds),
    );
  }

  /** The methods that have met every fold with every kernel. */
  get finished(): string[] {
    const count = (tasks: { method: string }[], name: string): number =>
      tasks.filter(({ method }) => method === name).length;
    const all = this.batches.flatMap(({ tasks }) => tasks);
    return this.settings.methods.filter((name) => count(this.outcomes, name) === count(all, name));
  }

  /** The first failure stops the rest. */
  async run(onBatch: () => void): Promise<void> {
    const shared = studyData(this.data, this.settings, this.call.budget.workerBytes);
    const group = new Set<Task>();
    const runBatch = async (batch: Scheduled, index: number): Promise<void> => {
      const onProgress = (fraction: number): void => this.onProgress(fraction, index);
      this.outcomes.push(
        ...(await evaluateBatch(this.call, batch, { lane: "heavy", shared, group, onProgress })),
      );
      onBatch();
    };
    try {
      await Promise.all(this.batches.map(runBatch));
    } catch (error) {
      if (error instanceof KernelSmoteError) this.batches.forEach((_, index) => this.onProgress(1, index));
      throw error;
    }
  }

  /** The report on some of the finished methods. */
  async summary(methods: string[], withPredictions: boolean): Promise<ReturnType<typeof summarise>> {
    const { dataset, description, file, options, plan, schema, selection, sheet, sourceRows, testRows } =
      this.data;
    const settings = { ...this.settings, methods };
    const inOrder = this.outcomes.toSorted((a, b) => a.repeat - b.repeat || a.fold - b.fold);
    const { report, predictions } = await this.call.run("summarise", {
      data: { description, file, options, plan, schema, selection, sheet, sourceRows, testRows },
      truth: dataset.labels,
      groups: dataset.groups,
      subgroups: this.data.subgroups,
      settings,
      outcomes: candidatesOf(settings).map(({ method, kernel }) =>
        inOrder.filter((outcome) => outcome.method === method && outcome.kernel === kernel),
      ),
      withPredictions,
    });
    return { report: { ...report, fingerprint: this.data.fingerprint }, predictions };
  }
}
