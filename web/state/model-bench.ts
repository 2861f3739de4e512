import {
  type ColumnImportance,
  importance,
  KernelSmoteError,
  type Options,
  pickOptions,
  type PredictionSummary,
  predictCsv,
  type SavedModel,
  withThreshold,
} from "../../wasm/src";
import { Job } from "./job";
import type { Listener } from "./listener";
import { OptionForm } from "./option-form";
import type { DataSource } from "./outcome";

export type Scored = PredictionSummary & { csv: Blob; saved: boolean };

const reasonsPerRow = 3;

/** One model, trained here or opened from a file, and what is done with it. */
export class ModelBench {
  readonly explaining: Job;
  readonly scoring: Job;
  readonly exporting: Job;
  /** How the file of new rows is read. */
  readonly reading = new OptionForm({}, () => void this.score());
  /** The threshold that the model came with. */
  readonly ownThreshold: number;
  importances?: ColumnImportance[];
  newRows?: File;
  /** Whether to score these rows though they were refused. */
  force = false;
  /** How many reasons to give for each row, if any. */
  why?: number;
  scored?: Scored;
  /** The threshold with which the model stands in a file, if it does. */
  savedThreshold?: number;

  /** An opened model has no `source`. */
  constructor(
    public model: SavedModel,
    private readonly listener: Listener,
    readonly source?: DataSource,
  ) {
    this.explaining = new Job(listener);
    this.scoring = new Job(listener);
    this.exporting = new Job(listener);
    this.ownThreshold = model.threshold;
  }

  get title(): string {
    return `${this.model.method}, trained on ${this.model.name}`;
  }

  get jobs(): Job[] {
    return [this.explaining, this.scoring, this.exporting];
  }

  get unsaved(): boolean {
    return this.model.threshold !== this.savedThreshold || this.scored?.saved === false;
  }

  stop(): void {
    for (const job of this.jobs) job.cancel();
  }

  async explain({ table, options }: DataSource): Promise<void> {
    await this.explaining.run(async (controls) => {
      this.importances = await importance(table, { ...options, ...controls });
    });
  }

  /** Rows scored at the old threshold are withdrawn, until `score` is called again. */
  moveThreshold(threshold: number): void {
    this.model = withThreshold(this.model, threshold);
    this.scoring.cancel();
    this.scored = undefined;
    this.listener.changed();
  }

  takeRows(files: File[], options: Options): void {
    if (files.length > 1)
      throw new KernelSmoteError("mixed-files", "A model scores one file at a time. Choose one.");
    this.newRows = files[0];
    this.force = options.force ?? false;
    this.why ??= options.why;
    this.reading.replace(pickOptions(options, "reading"));
  }

  giveReasons(wanted: boolean): Promise<void> {
    this.why = wanted ? reasonsPerRow : undefined;
    return this.score();
  }

  scoreAnyway(): Promise<void> {
    this.force = true;
    return this.score();
  }

  async score(): Promise<void> {
    const { model, newRows, force, why } = this;
    if (!newRows) return;
    this.scored = undefined;
    await this.scoring.run(async (controls) => {
      // As blobs, the chunks can leave the page's own memory.
      const chunks: Blob[] = [];
      const write = (chunk: string): void => void chunks.push(new Blob([chunk]));
      const summary = await predictCsv(model, newRows, {
        ...this.reading.options,
        ...controls,
        force,
        why,
        write,
      });
      controls.signal.throwIfAborted();
      this.scored = { ...summary, csv: new Blob(chunks, { type: "text/csv" }), saved: false };
    });
  }
}
