import { randomUUID } from "node:crypto";
import { rmSync, type Stats } from "node:fs";
import { access, constants, open, realpath, rename, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { KernelSmoteError } from "../errors";
import { fileError } from "../pool/node/files";

type Write = (chunk: string) => Promise<void>;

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
    await access(existing ? path : dirname(path), constants.W_OK).catch((error: unknown) => {
      throw fileError("write", path, error);
    });
    others.push(path);
  }
}

/** Writes beside `path` and then renames, so that a failure or an interruption leaves any earlier file whole. */
export async function writeAtomically<T>(path: string, produce: (write: Write) => Promise<T>): Promise<T> {
  const refuse = (error: unknown): never => {
    throw fileError("write", path, error);
  };
  const existing = await statIfAny(path);
  const target = existing ? await realpath(path) : path;
  const draft = `${target}.${randomUUID().slice(0, 8)}.part`;
  // A model holds training rows, so a file that was private stays private.
  const file = await open(draft, "wx", existing?.mode).catch(refuse);
  const discard = (): void => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals): void => {
    discard();
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    const result = await produce((chunk) => file.writeFile(chunk).catch(refuse));
    await file.sync().catch(refuse);
    await file.close();
    await rename(draft, target).catch(refuse);
    return result;
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    await file.close();
    discard();
  }
}
