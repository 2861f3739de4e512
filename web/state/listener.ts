import type { Problem, Report } from "../../wasm/src";

export interface Progress {
  fraction: number;
  secondsLeft?: number | null;
  dataset?: string;
}

/** How the state tells the element what happened. */
export interface Listener {
  changed(): void;
  progressed(progress: Progress): void;
  failed(problem: Problem): void;
  finished(report: Report): void;
}
