import { type Outcome, PoolWorker, type Work } from "./pool-worker";
import type { Platform } from "./protocol";

const idleMilliseconds = 30_000;
/** A worker that has grown past this is ended once its call is over, since its memory never shrinks. */
const keptBytes = 128e6;

/**
 * `heavy` tasks share the cores and the memory budget. `quick` ones, such as reading a file, must not wait
 * behind them, so one may always run. A `stream` mostly waits for its consumer, and is not counted.
 */
export type Lane = "heavy" | "quick" | "stream";

export interface Task extends Work {
  lane: Lane;
  finish: (outcome: Outcome, memoryBytes: number, worker?: object) => void;
}

/** One call of the library, as the pool sees it. */
export interface Client {
  /** Each of its heavy tasks takes 1 / workers of the pool. */
  workers: number;
  queue: Task[];
}

interface Running {
  client: Client;
  task: Task;
}

/** Lazy workers, shared fairly by every call. Tasks start from workers' messages, never from timers. */
export class Pool {
  /** In order of their last turn. */
  private readonly clients = new Set<Client>();
  private readonly running = new Map<PoolWorker, Running>();
  private readonly idle = new Map<PoolWorker, () => void>();
  private module?: Promise<WebAssembly.Module>;

  constructor(private readonly platform: Platform) {}

  /** Starts workers ahead of need. */
  warm(workers: number): void {
    while (this.running.size + this.idleWorkers().length < workers) this.rest(this.spawn());
  }

  submit(client: Client, tasks: Task[], first = false): void {
    client.queue = first ? tasks.concat(client.queue) : client.queue.concat(tasks);
    this.clients.add(client);
    this.dispatch();
  }

  /** Fails the chosen tasks of a client with `error`, and terminates the workers that run them. */
  withdraw(client: Client, error: unknown, chosen: (task: Task) => boolean = () => true): void {
    const waiting = client.queue.filter(chosen);
    client.queue = client.queue.filter((task) => !chosen(task));
    const stopped = [...this.running].filter(([, run]) => run.client === client && chosen(run.task));
    for (const task of waiting) task.finish({ error }, 0);
    for (const [worker] of stopped) worker.end(error);
  }

  leave(client: Client): void {
    this.clients.delete(client);
    for (const worker of this.idleWorkers()) if (worker.memoryBytes > keptBytes) worker.end();
    this.dispatch();
  }

  private dispatch(): void {
    for (const lane of ["stream", "quick", "heavy"] as const) while (this.startNext(lane));
  }

  /** The client with the fewest running tasks goes next. If its task does not fit yet, the others wait too. */
  private startNext(lane: Lane): boolean {
    const busy = (client: Client): number =>
      [...this.running.values()].filter((run) => run.client === client).length;
    const waiting = [...this.clients].filter(({ queue }) => queue.some((task) => task.lane === lane));
    const client = waiting.sort((a, b) => busy(a) - busy(b)).at(0);
    if (!client || !this.hasRoom(lane, client)) return false;
    const [task] = client.queue.splice(
      client.queue.findIndex((queued) => queued.lane === lane),
      1,
    );
    this.clients.delete(client);
    this.clients.add(client);
    this.start(client, task);
    return true;
  }

  private hasRoom(lane: Lane, { workers }: Client): boolean {
    const inLane = (name: Lane): Running[] =>
      [...this.running.values()].filter(({ task }) => task.lane === name);
    if (lane === "stream") return true;
    if (lane === "quick") return inLane("quick").length < Math.max(1, workers - inLane("heavy").length);
    const load = inLane("heavy").reduce((sum, { client }) => sum + 1 / client.workers, 1 / workers);
    return load <= 1 + 1e-9;
  }

  private start(client: Client, task: Task): void {
    let worker: PoolWorker;
    try {
      worker = this.wake(task) ?? this.spawn();
    } catch (error) {
      task.finish({ error }, 0);
      return;
    }
    this.running.set(worker, { client, task });
    worker.run(task, (outcome) => {
      this.running.delete(worker);
      if (worker.alive) this.rest(worker);
      task.finish(outcome, worker.memoryBytes, worker);
      this.dispatch();
    });
  }

  /** Prefers a worker that holds the task's data. Heavy tasks keep to the workers that have already grown. */
  private wake({ shared, lane }: Task): PoolWorker | undefined {
    const bySize = this.idleWorkers().sort((a, b) => a.memoryBytes - b.memoryBytes);
    if (lane === "heavy") bySize.reverse();
    const worker = bySize.find((candidate) => shared && candidate.shared === shared) ?? bySize.at(0);
    if (worker) this.forget(worker);
    return worker;
  }

  private idleWorkers(): PoolWorker[] {
    for (const worker of this.idle.keys()) if (!worker.alive) this.forget(worker);
    return [...this.idle.keys()];
  }

  private rest(worker: PoolWorker): void {
    this.idle.set(
      worker,
      this.platform.later(() => worker.end(), idleMilliseconds),
    );
  }

  private forget(worker: PoolWorker): void {
    this.idle.get(worker)?.();
    this.idle.delete(worker);
  }

  private spawn(): PoolWorker {
    if (!this.module) {
      this.module = this.platform.compile();
      // A download that failed is tried again by the next worker.
      this.module.catch(() => (this.module = undefined));
    }
    return new PoolWorker(this.platform, this.module);
  }
}
