import type { ReactiveController } from "lit";

/** Asks before the page is left while work is under way or unsaved. */
export class LeaveGuard implements ReactiveController {
  private readonly ask = (event: BeforeUnloadEvent): void => event.preventDefault();

  constructor(private readonly wouldLose: () => boolean) {}

  // Listening only when needed keeps the host page in the browser's back-forward cache.
  hostUpdated(): void {
    if (this.wouldLose()) addEventListener("beforeunload", this.ask);
    else removeEventListener("beforeunload", this.ask);
  }
}
