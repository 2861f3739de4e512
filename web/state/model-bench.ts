import {
  type ColumnImportance,
  importance,
  KernelSmoteError,
  type PredictionSummary,
  predictCsv,
  type SavedModel,
  train,
  withThreshold,
} from "../../wasm/src";
import { Job } from "./job";
import type { Listener } from "./listener";
import { OptionForm } from "./option-form";
import type { DataSource } from "./outcome";

export type Scored = PredictionSummary & { csv: Blob };

/** One model, trained here or opened from a file, and what is done with it. */
export class ModelBench {
  readonly training: Job;
  readonly explaining: Job;
  readonly scoring: Job;
  /** How the file of new rows is read. */
  readonly reading = new OptionForm({}, () => void this.score());
  model?: SavedModel;
  /** The threshold that the model came with. */
  ownThreshold = 0;
  /** Absent for an opened model. */
  source?: DataSource;
  importances?: ColumnImportance[];
  newRows?: File;
  scored?: Scored;

  constructor(private readonly listener: Listener) {
    this.training = new Job(listener);
    this.explaining = new Job(listener);
    this.scoring = new Job(listener);
  }

  get jobs(): Job[] {
    return [this.training, this.explaining, this.scoring];
  }

  stop(): void {
    for (const job of this.jobs) job.cancel();
  }

  use(model: SavedModel): void {
    this.model = model;
    this.ownThreshold = model.threshold;
  }

  async train(source: DataSource): Promise<void> {
    this.source = source;
    await this.training.run(async (controls) =>
      this.use(await train(source.table, { ...source.options, ...controls })),
    );
  }

  async explain({ table, options }: DataSource): Promise<void> {
    await this.explaining.run(async (controls) => {
      this.importances = await importance(table, { ...options, ...controls });
    });
  }

  /** Rows scored at the old threshold are withdrawn, until `score` is called again. */
  moveThreshold(threshold: number): void {
    this.model &&= withThreshold(this.model, threshold);
    this.scoring.cancel();
    this.scored = undefined;
    this.listener.changed();
  }

  takeRows(files: File[]): void {
    if (files.length > 1)
      throw new KernelSmoteError("mixed-files", "A model scores one file at a time. Choose one.");
    this.newRows = files[0];
    this.reading.replace({});
  }

  async score(): Promise<void> {
    const { model, newRows } = this;
    if (!model || !newRows) return;
    this.scored = undefined;
    await this.scoring.run(async (controls) => {
      // As blobs, the chunks can leave the page's own memory.
      const chunks: Blob[] = [];
      const write = (chunk: string): void => void chunks.push(new Blob([chunk]));
      const summary = await predictCsv(model, newRows, { ...this.reading.options, ...controls, write });
      controls.signal.throwIfAborted();
      this.scored = { ...summary, csv: new Blob(chunks, { type: "text/csv" }) };
    });
  }
}
