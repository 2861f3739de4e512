import { execFile, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";

/** A user's shell: without what npm and the test runner add. */
const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_|VITEST|KERNEL_SMOTE_|NODE_ENV$|INIT_CWD$)/.test(name),
  ),
);

/** Runs a command in a folder and gives its output. A failure holds both streams. */
export async function runIn(cwd: string, command: string, args: string[], env = {}): Promise<string> {
  const options = { cwd, env: { ...userEnv, ...env }, maxBuffer: 1e8 };
  const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** Starts a command that serves until the test ends, and gives the address that it prints. */
export async function startIn(cwd: string, command: string, args: string[]): Promise<string> {
  // In a group of its own, so that the server stops with the npm that started it.
  const child = spawn(command, args, {
    cwd,
    env: { ...userEnv, NO_COLOR: "1" },
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => {
    if (child.exitCode === null) process.kill(-Number(child.pid));
  });
  for await (const line of createInterface(child.stdout)) {
    const url = /http:\/\/localhost:\d+\//.exec(line);
    if (url) return url[0];
  }
  throw new Error(`${command} ${args.join(" ")} ended without printing an address.`);
}
