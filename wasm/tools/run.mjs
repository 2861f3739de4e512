import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename, delimiter } from "node:path";
import { fromRoot } from "./paths.mjs";

/** A failure that its one-line message explains in full. */
export class TaskError extends Error {}

/**
 * Runs a program in the checkout, with the npm packages' commands on the PATH and its output shown.
 * @type {(command: string, args: string[], env?: NodeJS.ProcessEnv) => Promise<void>}
 */
export async function run(command, args, env = {}) {
  const PATH = [fromRoot("node_modules/.bin"), env.PATH ?? process.env.PATH].join(delimiter);
  const child = spawn(command, args, {
    cwd: fromRoot(),
    stdio: "inherit",
    env: { ...process.env, ...env, PATH },
  });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new TaskError(`${basename(command)} failed: see its output above.`);
}

/**
 * Lets every job end before it reports those that failed, so that one run shows all the faults.
 * @type {(...jobs: Promise<unknown>[]) => Promise<void>}
 */
export async function together(...jobs) {
  const failures = (await Promise.allSettled(jobs)).flatMap((job) =>
    job.status === "rejected" ? [job.reason] : [],
  );
  const unexpected = failures.find((failure) => !(failure instanceof TaskError));
  if (failures.length > 0)
    throw unexpected ?? new TaskError(failures.map(({ message }) => message).join("\n"));
}
