import { spawn } from "node:child_process";
import { once } from "node:events";
import { addressLimit, smallReservationsFlag } from "../pool/node/address-space";
import { endingSignals } from "./output-file";

/** The flag can be set only as Node starts, and slows the core, so it is kept for when addresses are limited. */
export function needsRelaunch(): boolean {
  const flags = [...process.execArgv, process.env.NODE_OPTIONS ?? ""];
  return addressLimit() < Infinity && !flags.some((flag) => flag.includes(smallReservationsFlag));
}

/** Runs this same command in a new Node, and ends as that does. */
export async function relaunch(): Promise<void> {
  const child = spawn(
    process.execPath,
    [smallReservationsFlag, ...process.execArgv, ...process.argv.slice(1)],
    { stdio: "inherit" },
  );
  const forward = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of endingSignals) process.on(signal, forward);
  const [code, signal] = (await once(child, "exit")) as [number | null, NodeJS.Signals | null];
  for (const each of endingSignals) process.off(each, forward);
  process.exitCode = code ?? 1;
  if (signal) process.kill(process.pid, signal);
}
