import {
  type Estimate,
  estimate,
  type FileOptions,
  type MethodReport,
  pickOptions,
  rank,
  type Table,
  warmUp,
} from "../../wasm/src";
import { bringsData, type Configuration } from "../element/configuration";
import { authorFiles } from "./author-files";
import { runComparison } from "./comparison";
import { InputFile } from "./input-file";
import { Job } from "./job";
import type { Listener, Progress } from "./listener";
import { ModelBench } from "./model-bench";
import type { OptionForm } from "./option-form";
import { type DataSource, Outcome } from "./outcome";
import { sortFiles } from "./saved-files";

export type Stage = "start" | "setup" | "results" | "model";

/** Everything that follows the first file. Results stay within reach until newer ones replace them. */
export class Session {
  stage: Stage = "start";
  inputs: InputFile[] = [];
  selected?: InputFile;
  outcome?: Outcome;
  /** A model opened from a file. A trained one belongs to its outcome. */
  opened?: ModelBench;
  readonly opening: Job;
  readonly comparing: Job;

  constructor(
    readonly configuration: Configuration,
    readonly settings: OptionForm,
    readonly listener: Listener,
  ) {
    this.opening = new Job(listener);
    this.comparing = new Job(listener);
  }

  /** The long work, which leaving the page would lose. */
  get working(): boolean {
    return this.longJobs.some((job) => job.running);
  }

  get reading(): boolean {
    return this.inputs.some(({ job }) => job.running);
  }

  get canCompare(): boolean {
    return this.settings.valid && !this.reading && this.inputs.some((input) => input.ready);
  }

  get estimate(): Estimate {
    const descriptions = this.inputs.flatMap(({ ready, description }) => (ready && description) || []);
    return estimate(descriptions, this.settings.options);
  }

  private get longJobs(): Job[] {
    return [this.comparing, ...(this.outcome?.bench?.jobs ?? []), ...(this.opened?.jobs ?? [])];
  }

  go(stage: Stage): void {
    this.stage = stage;
    this.opening.problem = this.comparing.problem = undefined;
    this.listener.changed();
  }

  /** For the reader's choices of what to look at, which need nothing but a redraw. */
  choose<T extends object>(state: T, choices: Partial<T>): void {
    Object.assign(state, choices);
    this.listener.changed();
  }

  stop(): void {
    for (const job of [this.opening, ...this.inputs.map((input) => input.job), ...this.longJobs])
      job.cancel();
  }

  startAgain(): void {
    this.stop();
    this.inputs = [];
    this.selected = this.opened = undefined;
    this.go("start");
  }

  async openAuthorData(): Promise<void> {
    const { configuration } = this;
    const opened = await this.opening.run(async ({ signal }) => {
      const { files, failure } = await authorFiles(configuration, signal);
      signal.throwIfAborted();
      await this.take(files, pickOptions(configuration.options, "reading", "roles"), signal);
      if (failure) throw failure;
      return true;
    });
    if (opened && configuration.autorun) await this.compare();
  }

  /** The author's columns and dialect describe the author's data, so a reader's files get them only if there is none. */
  async openFiles(files: File[]): Promise<void> {
    const { configuration } = this;
    const options = bringsData(configuration) ? {} : configuration.options;
    await this.opening.run(({ signal }) =>
      this.take(files, pickOptions(options, "reading", "roles"), signal),
    );
  }

  async runSample(files: File[]): Promise<void> {
    await this.opening.run(({ signal }) => this.take(files, {}, signal));
    await this.compare();
  }

  remove(input: InputFile): void {
    input.job.cancel();
    this.inputs = this.inputs.filter((other) => other !== input);
    if (this.selected === input) this.selected = this.inputs.at(0);
    if (this.inputs.length === 0) this.go("start");
  }

  /** The folds and the smallest class that can be used depend on the settings. */
  settingsChanged(): void {
    for (const input of this.inputs) if (input.table) void input.refresh();
  }

  async compare(maxTrain?: number): Promise<void> {
    if (this.stage !== "setup" || !this.canCompare || !this.showsComparison) return;
    const settings = maxTrain ? { ...this.settings.options, maxTrain } : this.settings.options;
    const report = await this.comparing.run(({ signal, onProgress }) => {
      const tell = (progress: Progress): void => {
        onProgress(progress);
        this.listener.progressed(progress);
      };
      return runComparison(this.inputs, settings, { signal, onProgress: tell }, (outcome) => {
        if (!signal.aborted) this.show(outcome);
      });
    });
    if (report) this.listener.finished(report);
  }

  async rankScores(table: Table, lowerIsBetter = this.configuration.options.lowerIsBetter): Promise<void> {
    await this.opening.run(async ({ signal }) => {
      const outcome = new Outcome(await rank(table, { lowerIsBetter, signal }));
      outcome.scores = table;
      this.showFinished(outcome);
    });
  }

  train(outcome: Outcome, { table, options }: DataSource, { method, kernel }: MethodReport): void {
    outcome.bench?.jobs.forEach((job) => job.cancel());
    outcome.bench = new ModelBench(this.listener);
    outcome.tab = "model";
    void outcome.bench.train({ table, options: { ...options, method, kernel } });
  }

  /** False when the author asked for the explorer alone. */
  get showsComparison(): boolean {
    const { views } = this.configuration;
    return (["verdict", "tables", "pictures", "model", "export"] as const).some((name) => views.has(name));
  }

  private show(outcome: Outcome): void {
    if (outcome !== this.outcome) this.outcome?.bench?.jobs.forEach((job) => job.cancel());
    this.outcome = outcome;
    this.go("results");
  }

  private showFinished(outcome: Outcome): void {
    this.show(outcome);
    this.listener.finished(outcome.report);
  }

  private async take(files: File[], options: FileOptions, signal: AbortSignal): Promise<void> {
    const { tables, reports, model } = await sortFiles(files);
    signal.throwIfAborted();
    if (model) {
      this.startModel().use(model);
      const { threshold } = this.configuration.options;
      if (threshold !== undefined) this.opened?.moveThreshold(threshold);
    }
    if (reports.length > 0) {
      const report = reports.length === 1 ? reports[0] : await rank(reports, { signal });
      this.inputs = [];
      this.showFinished(new Outcome(report));
    } else if (tables.length > 0) {
      const bench = this.benchOnShow;
      if (bench?.model) bench.takeRows(tables);
      else await this.addTables(tables, options, signal);
    }
  }

  get benchOnShow(): ModelBench | undefined {
    if (this.stage === "model") return this.opened;
    return this.stage === "results" && this.outcome?.tab === "model" ? this.outcome.bench : undefined;
  }

  private startModel(): ModelBench {
    this.opened?.jobs.forEach((job) => job.cancel());
    this.go("model");
    return (this.opened = new ModelBench(this.listener));
  }

  /** While a study is being set up, new files join it, and replace their namesakes and those that were unreadable. */
  private async addTables(files: File[], options: FileOptions, signal: AbortSignal): Promise<void> {
    const stays = ({ file, job }: InputFile): boolean =>
      this.stage === "setup" && !job.problem && !files.some(({ name }) => name === file.name);
    const added = files.map((file) => new InputFile(file, options, this.settings, this.listener));
    for (const input of this.inputs) if (!stays(input)) input.job.cancel();
    this.inputs = [...this.inputs.filter(stays), ...added];
    this.selected = added[0];
    this.go("setup");
    warmUp(this.settings.options);
    await Promise.all(added.map((input) => input.refresh()));
    signal.throwIfAborted();
    const [first] = this.inputs;
    if (this.inputs.length === 1 && first.holdsScores && first.table) await this.rankScores(first.table);
    else if (added.length > 1) this.selected = added.find((input) => !input.ready) ?? this.selected;
  }
}
