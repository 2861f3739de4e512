import { randomUUID } from "node:crypto";
import { existsSync, rmSync, type Stats } from "node:fs";
import { access, constants, type FileHandle, open, realpath, rename, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { KernelSmoteError } from "../errors";
import { fileError } from "../pool/node/files";

type Write = (chunk: string | Uint8Array) => Promise<void>;

/** The signals that end a process and can be caught. Schedulers send the last three before a time limit. */
export const endingSignals: NodeJS.Signals[] = [
  "SIGHUP",
  "SIGINT",
  "SIGQUIT",
  "SIGTERM",
  "SIGALRM",
  "SIGUSR2",
  "SIGXCPU",
];

function refusal(path: string): (error: unknown) => never {
  return (error) => {
    throw fileError("write", path, error);
  };
}

function statIfAny(path: string): Promise<Stats | undefined> {
  return stat(path).catch(() => undefined);
}

/** Refuses, before any work is done, an output that cannot be written or that is one of the other files. */
export async function checkOutputs(outputs: (string | undefined)[], inputs: string[]): Promise<void> {
  const others = [...inputs];
  for (const path of outputs.filter((output) => output !== undefined)) {
    const existing = await statIfAny(path);
    // Comparing inodes sees through links, and through case on systems that ignore it.
    for (const other of others) {
      const { dev, ino } = (await statIfAny(other)) ?? {};
      if (resolve(other) === resolve(path) || (existing && existing.dev === dev && existing.ino === ino)) {
        throw new KernelSmoteError(
          "would-overwrite",
          `Writing ${path} would overwrite ${other}, which this command also uses. Choose another name.`,
        );
      }
    }
    if (path === "" || /[/\\]$/.test(path) || (existing && !existing.isFile())) {
      throw new KernelSmoteError(
        "cannot-write",
        `Cannot write "${path}": it is not an ordinary file. Give a file's name.`,
      );
    }
    await access(path, constants.W_OK).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") refusal(path)(error);
    });
    // Only a trial shows a folder that is read-only or full.
    await withDraft(path, (file) => file.writeFile("\n").catch(refusal(path)));
    others.push(path);
  }
}

/** Gives `use` a new file beside the target of `path`, which is gone afterwards however the process ends. */
async function withDraft<T>(
  path: string,
  use: (file: FileHandle, publish: () => Promise<void>) => Promise<T>,
): Promise<T> {
  const existing = await statIfAny(path);
  const target = existing ? await realpath(path) : path;
  // Not named after the target, whose name may be as long as names can be.
  const draft = join(dirname(target), `kernel-smote-${randomUUID().slice(0, 8)}.part`);
  const discard = (): void => {
    if (existsSync(draft)) rmSync(draft);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of endingSignals) process.once(signal, interrupt);
  process.once("exit", discard);
  try {
    // A model holds training rows, so a file that was private stays private.
    const file = await open(draft, "wx", existing?.mode).catch(refusal(path));
    const publish = async (): Promise<void> => {
      await file.sync();
      await file.close();
      await rename(draft, target);
    };
    return await use(file, publish).finally(() => file.close());
  } finally {
    discard();
    for (const signal of endingSignals) process.off(signal, interrupt);
    process.off("exit", discard);
  }
}

/** Writes beside `path` and then renames, so that a failure or an interruption leaves any earlier file whole. */
export function writeAtomically<T>(path: string, produce: (write: Write) => Promise<T>): Promise<T> {
  return withDraft(path, async (file, publish) => {
    const result = await produce((chunk) => file.writeFile(chunk).catch(refusal(path)));
    await publish().catch(refusal(path));
    return result;
  });
}

/** Takes every step in order, so that one output's failure costs no other, and then throws the first failure. */
export async function deliverAll(steps: (() => Promise<unknown> | undefined)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const step of steps) await step()?.catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
