import { fstatSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { duration } from "../report/format";
import type { Progress } from "../api/progress";

const clearLine = "\r\x1b[K";
const terminalMilliseconds = 100;
const logMilliseconds = 30_000;

/** Names come from users' files, and a terminal would obey control characters in them. */
function printable(line: string): string {
  return line.replace(/\p{Cc}/gu, " ");
}

function clearProgress(): void {
  if (process.stderr.isTTY) process.stderr.write(clearLine);
}

/** Writes notes and errors to standard error. */
export function tell(...lines: string[]): void {
  clearProgress();
  for (const line of lines) process.stderr.write(`${printable(line)}\n`);
}

/** Standard output failed. A reader such as `head` may also leave early, which is no fault. */
export class OutputError extends Error {
  readonly readerLeft: boolean;

  constructor({ code, message }: NodeJS.ErrnoException) {
    super(`Cannot write the output: ${message}.`);
    this.readerLeft = code === "EPIPE";
  }
}

/** Writes all of `text` to standard output, and waits for a slow reader. */
export async function output(text: string): Promise<void> {
  const { stdout } = process;
  try {
    // Node's stream for a file takes a short write, as on a full disk, for a whole one.
    if (fstatSync(stdout.fd).isFile()) writeFileSync(stdout.fd, text);
    else await promisify<string>(stdout.write.bind(stdout))(text);
  } catch (error) {
    throw new OutputError(error as NodeJS.ErrnoException);
  }
}

export function print(lines: string[]): Promise<void> {
  clearProgress();
  return output(lines.map((line) => `${printable(line)}\n`).join(""));
}

/** One line that redraws itself in a terminal; in a log, a line now and then. */
export function progressLine(): (progress: Progress) => void {
  const { isTTY } = process.stderr;
  let shownAt = performance.now();
  return ({ fraction, secondsLeft }) => {
    if (performance.now() - shownAt < (isTTY ? terminalMilliseconds : logMilliseconds)) return;
    shownAt = performance.now();
    const line = `${Math.floor(100 * fraction)}% done${secondsLeft ? `, about ${duration(secondsLeft)} left` : ""}`;
    process.stderr.write(isTTY ? `${clearLine}${line}` : `${line}\n`);
  };
}
