import {
  type Estimate,
  estimate,
  type MethodReport,
  rank,
  type SavedModel,
  type Table,
  train,
} from "../../wasm/src";
import { noKernel } from "../../wasm/src/presentation";
import type { Configuration } from "../element/configuration";
import { runComparison } from "./comparison";
import type { InputFile } from "./input-file";
import { Job } from "./job";
import type { Listener, Progress } from "./listener";
import { ModelBench } from "./model-bench";
import type { OptionForm } from "./option-form";
import { type DataSource, Outcome } from "./outcome";

export type Stage = "start" | "setup" | "results" | "model";

/** Everything that follows the first file. Results stay within reach until newer ones replace them. */
export class Session {
  stage: Stage = "start";
  inputs: InputFile[] = [];
  selected?: InputFile;
  /** Files that were being set up when the reader went back to those of the results. */
  private setAside: InputFile[] = [];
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

  get working(): boolean {
    return this.longJobs.some((job) => job.running);
  }

  /** Whether leaving the page would lose something. */
  get unsaved(): boolean {
    return this.working || [this.outcome, this.outcome?.bench, this.opened].some((work) => work?.unsaved);
  }

  /** The files being set up, if they are not those that the results came from. */
  get otherInputs(): InputFile[] {
    return this.inputs.some((input) => this.outcome?.inputs.includes(input)) ? this.setAside : this.inputs;
  }

  get reading(): boolean {
    return this.inputs.some(({ job, description }) => job.running && !description);
  }

  /** Whether every option that was typed has been accepted. */
  get valid(): boolean {
    return this.settings.valid && this.inputs.every(({ form }) => form.valid);
  }

  get awaitsAnotherFile(): boolean {
    return this.inputs.length === 1 && this.inputs[0].problem !== undefined;
  }

  get canCompare(): boolean {
    return this.valid && !this.reading && this.inputs.some((input) => input.ready);
  }

  get estimate(): Estimate {
    const descriptions = this.inputs.flatMap(({ ready, description }) => (ready && description) || []);
    return estimate(descriptions, this.settings.options);
  }

  /** False when the author asked for the explorer alone. */
  get showsComparison(): boolean {
    const { views } = this.configuration;
    return (["verdict", "tables", "pictures", "model", "export"] as const).some((name) => views.has(name));
  }

  get benchOnShow(): ModelBench | undefined {
    if (this.stage === "model") return this.opened;
    return this.stage === "results" && this.outcome?.tab === "model" ? this.outcome.bench : undefined;
  }

  private get longJobs(): Job[] {
    const { comparing, outcome, opened } = this;
    return [comparing, outcome?.training, outcome?.bench?.jobs, opened?.jobs].flatMap((jobs) => jobs ?? []);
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

  /** Stops all work. Only the last results remain. */
  startAgain(): void {
    for (const job of [this.opening, ...this.longJobs]) job.cancel();
    this.setInputs([]);
    this.setAside = [];
    this.opened = undefined;
    this.go("start");
  }

  setInputs(inputs: InputFile[]): void {
    for (const input of this.inputs) if (!inputs.includes(input)) input.job.cancel();
    this.inputs = inputs;
    this.selected = inputs.find((input) => input === this.selected) ?? inputs.at(0);
  }

  /** Goes to the set-up of the results' own files, or of `otherInputs`, and keeps the ones that it leaves. */
  returnTo(inputs: InputFile[]): void {
    if (!inputs.some((input) => this.inputs.includes(input))) {
      this.setAside = inputs === this.setAside ? [] : this.inputs;
      this.setInputs(inputs);
      for (const input of inputs) void input.refresh();
    }
    this.go("setup");
  }

  remove(input: InputFile): void {
    this.setInputs(this.inputs.filter((other) => other !== input));
  }

  /** The folds and the smallest class that can be used depend on the settings. */
  settingsChanged(): void {
    for (const input of this.inputs) if (input.table) void input.refresh();
  }

  async compare(maxTrain?: number): Promise<void> {
    // A click on the button also commits the field being edited, which the files are then checked against.
    await Promise.all(this.inputs.map(({ settled }) => settled));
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
    if (this.opening.problem?.code === "busy") this.choose(this.opening, { problem: undefined });
    if (report) this.listener.finished(report);
  }

  /** Tests the other methods against `control`, or with none against the one that ranks first. */
  async setControl(outcome: Outcome, control: string | undefined): Promise<void> {
    await this.opening.run(async ({ signal }) => {
      const { ranking } = await rank(outcome.report, { control, signal });
      this.choose(outcome, { report: { ...outcome.report, ranking } });
    });
  }

  async rankScores(table: Table, lowerIsBetter = this.configuration.options.lowerIsBetter): Promise<void> {
    await this.opening.run(async ({ signal }) => {
      const outcome = new Outcome(await rank(table, { lowerIsBetter, signal }));
      outcome.scores = table;
      this.showFinished(outcome);
    });
  }

  async train(
    outcome: Outcome,
    { table, options }: DataSource,
    { method, kernel }: Pick<MethodReport, "method" | "kernel">,
  ): Promise<void> {
    const source = { table, options: { ...options, method, ...(kernel !== noKernel && { kernel }) } };
    outcome.tab = "model";
    outcome.training ??= new Job(this.listener);
    const model = await outcome.training.run((controls) => train(table, { ...source.options, ...controls }));
    if (!model) return;
    outcome.bench?.stop();
    this.choose(outcome, { bench: new ModelBench(model, this.listener, source) });
  }

  openModel(model: SavedModel): void {
    const { threshold } = this.configuration.options;
    const bench = new ModelBench(model, this.listener);
    if (threshold !== undefined) bench.moveThreshold(threshold);
    bench.savedThreshold = bench.model.threshold;
    this.opened?.stop();
    this.opened = bench;
    this.go("model");
  }

  showFinished(outcome: Outcome): void {
    this.show(outcome);
    this.listener.finished(outcome.report);
  }

  private show(outcome: Outcome): void {
    if (outcome !== this.outcome) {
      const { training, bench } = this.outcome ?? {};
      training?.cancel();
      // Comparing the same table again, with other settings, does not cost its model.
      if (outcome.inputs.some(({ table }) => table && table === bench?.source?.table)) outcome.bench = bench;
      else bench?.stop();
      this.setAside = [];
    }
    outcome.methodKey ??= this.configuration.options.method;
    this.outcome = outcome;
    this.go("results");
  }
}
