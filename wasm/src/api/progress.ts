export interface Progress {
  fraction: number;
  /** Null until there is anything to go by. */
  secondsLeft: number | null;
  dataset: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The share of the run that the estimate counts for, against the speed observed so far. */
const trustInEstimate = 0.02;

/** Adds up the progress of tasks, each weighted by its expected time. */
export class ProgressMeter {
  private readonly startedAt = performance.now();
  private total = 0;
  private done = 0;

  constructor(
    private readonly workers: number,
    private readonly onProgress: CallOptions["onProgress"],
  ) {}

  /** Registers tasks, and returns the listener for their progress. */
  track(dataset: string, taskSeconds: number[]): (fraction: number, task: number) => void {
    const fractions = taskSeconds.map(() => 0);
    this.total += taskSeconds.reduce((sum, seconds) => sum + seconds, 0);
    return (fraction, task) => {
      const gain = Math.max(0, fraction - fractions[task]);
      fractions[task] += gain;
      this.done += gain * taskSeconds[task];
      this.report(dataset);
    };
  }

  report(dataset: string): void {
    const fraction = this.done > this.total * (1 - 1e-9) ? 1 : this.done / this.total;
    const elapsed = (performance.now() - this.startedAt) / 1000;
    const whole = (elapsed + (trustInEstimate * this.total) / this.workers) / (fraction + trustInEstimate);
    this.onProgress?.({ fraction, secondsLeft: whole * (1 - fraction), dataset });
  }
}

/** The progress of reading a file, whose speed is known only once it has begun. */
export function readingProgress(
  dataset: string,
  onProgress: CallOptions["onProgress"],
): (fraction: number) => void {
  const startedAt = performance.now();
  return (fraction) => {
    const elapsed = (performance.now() - startedAt) / 1000;
    onProgress?.({ fraction, secondsLeft: fraction > 0 ? elapsed / fraction - elapsed : null, dataset });
  };
}
