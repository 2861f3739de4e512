/**
 * Wraps a job so that only one run is under way. Calls made meanwhile collapse into a single
 * further run, so a slider never queues work for positions that it has left.
 */
export function latestOnly(job: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let wanted = false;
  async function drain(): Promise<void> {
    try {
      while (wanted) {
        wanted = false;
        await job();
      }
    } finally {
      running = undefined;
    }
  }
  return () => {
    wanted = true;
    return (running ??= drain());
  };
}
