// In which order work starts, and among how many workers each batch is shared. No result depends on either.
import type { Batch } from "../core/types";

/** A run that is expected to take longer than this gives results as they come. */
const longRunSeconds = 3;
/** No batch should be more than this share of a worker's part of the run, or others would wait for it. */
const grainShare = 0.35;
/** A smaller share would not repay starting the task again. */
const leastShareSeconds = 0.15;

export interface Scheduled extends Batch {
  /** How many workers do each of its rounds. */
  shares: number;
}

export interface Schedule {
  long: boolean;
  /** A data set's batches stay together, since a worker holds one data set at a time. */
  datasets: { index: number; batches: Scheduled[] }[];
}

const secondsOf = (batches: Batch[]): number => batches.reduce((sum, { seconds }) => sum + seconds, 0);

/**
 * A short run starts its longest work first, and so ends on short tasks with every core busy. A long one
 * starts its quickest first, after any batch so long that the run would wait for it. A shared batch is as long
 * as one share.
 */
export function scheduleFor(datasets: Batch[][], workers: number): Schedule {
  const each = secondsOf(datasets.flat()) / workers;
  const long = each > longRunSeconds;
  const grain = Math.max(grainShare * each, leastShareSeconds);
  const batchTurn = ({ seconds, shares }: Scheduled): number =>
    long && seconds <= grain ? seconds : -seconds / shares;
  const scheduled = (batches: Batch[]): Scheduled[] =>
    batches
      .map((batch) => ({
        ...batch,
        shares: batch.rounds > 0 ? Math.min(workers, Math.ceil(batch.seconds / grain)) : 1,
      }))
      .sort((a, b) => batchTurn(a) - batchTurn(b));
  return {
    long,
    datasets: datasets
      .map((batches, index) => ({ index, batches: scheduled(batches) }))
      .sort((a, b) => (secondsOf(a.batches) - secondsOf(b.batches)) * (long ? 1 : -1)),
  };
}
