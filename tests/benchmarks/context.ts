import type { Data } from "./data.ts";
import { gm, megabytes, ratio, seconds, table } from "./print.ts";
import { hosts, inPython, type Measure } from "./runners.ts";

export interface Context {
  data: Data;
  hosts: string[];
  workers: number;
  /** How many of the five outer folds the peer runs: 0 leaves it out. */
  peerFolds: number;
  peerLimit?: number;
}

export type Part = (context: Context) => Promise<void>;

export const paperMethods = ["svc", "bs", "bks"];

/** The peer's comparison of one file. With `search` it uses GridSearchCV, and without it the tuned form. */
export async function peerCompare(context: Context, path: string, methods: string[], search?: object) {
  const { peerFolds, peerLimit, workers } = context;
  if (peerFolds === 0) return undefined;
  const args = [path, `--methods=${methods.join()}`, `--folds=${peerFolds}`, `--workers=${workers}`];
  const peer = await inPython(
    "compare.py",
    search ? [...args, `--search=${JSON.stringify(search)}`] : args,
    peerLimit,
  );
  return { ...peer, seconds: (peer.seconds * 5) / peerFolds, scaled: peerFolds < 5 };
}

/** Runs a job in each host, one after the other. */
export async function inHosts(
  context: Context,
  job: string,
  paths: string[],
  options: object,
): Promise<Measure[]> {
  const measures = [];
  for (const host of context.hosts)
    measures.push(await hosts[host](job, paths, { workers: context.workers, ...options }));
  return measures;
}

/** A table with the peer's time, GM and peak memory beside each host's. */
export function sideBySide(context: Context, title: string, extraHeader: string[] = []) {
  const columns = context.hosts.flatMap((host) => [`${host} s`, "faster", "GM", "peak MB"]);
  const row = table(title, ["Work", "peer s", "GM", "peak MB", ...columns, ...extraHeader]);
  return (name: string, peer: Measure | undefined, ours: Measure[], ...extra: string[]) => {
    const cells = ours.flatMap((each) => [
      seconds(each),
      ratio(peer, each),
      gm(each),
      megabytes(each.peakBytes),
    ]);
    row(name, seconds(peer), gm(peer), megabytes(peer?.peakBytes), ...cells, ...extra);
  };
}
