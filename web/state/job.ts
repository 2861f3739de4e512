import type { Problem } from "../../wasm/src";
import type { Listener, Progress } from "./listener";
import { problemOf } from "./problem";

export interface JobControls {
  signal: AbortSignal;
  onProgress: (progress: Progress) => void;
}

/** Every redraw takes time from the workers, and no eye needs more. */
const redrawMilliseconds = 250;

/** One piece of work that shows progress, can be cancelled, and keeps the reason why it failed. */
export class Job {
  progress: Progress = { fraction: 0 };
  problem?: Problem;
  private controller?: AbortController;

  constructor(private readonly listener: Pick<Listener, "changed" | "failed">) {}

  get running(): boolean {
    return this.controller !== undefined;
  }

  /** Replaces any work under way. Gives nothing if the work fails or is cancelled. */
  async run<T>(work: (controls: JobControls) => Promise<T>): Promise<T | undefined> {
    this.cancel();
    const { signal } = (this.controller = new AbortController());
    this.progress = { fraction: 0 };
    this.problem = undefined;
    this.listener.changed();
    let nextRedraw = 0;
    const onProgress = (progress: Progress): void => {
      if (signal.aborted || performance.now() < nextRedraw) return;
      nextRedraw = performance.now() + redrawMilliseconds;
      this.progress = progress;
      this.listener.changed();
    };
    try {
      const result = await work({ signal, onProgress });
      return signal.aborted ? undefined : result;
    } catch (error) {
      if (!signal.aborted) this.fail(error);
      return undefined;
    } finally {
      if (!signal.aborted) this.cancel();
    }
  }

  fail(error: unknown): void {
    this.problem = problemOf(error);
    this.listener.failed(this.problem);
    this.listener.changed();
  }

  cancel(): void {
    this.controller?.abort();
    this.controller = undefined;
    this.listener.changed();
  }
}
