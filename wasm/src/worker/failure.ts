import { KernelSmoteError, type Problem } from "../errors";

const outOfMemory: Problem = {
  code: "out-of-memory",
  message:
    "The run ran out of memory. Close other tabs or programs, lower the memory option or the workers, or make a quick run (max-train).",
};

/** What to tell the caller about something thrown in a worker, and whether the worker is fit for more. */
export function failureOf(error: unknown): { problem: Problem; spoilt: boolean } {
  if (error instanceof KernelSmoteError) return { problem: error.toProblem(), spoilt: false };
  const { code, name, message = String(error) } = error as Partial<Problem & Error>;
  // Engines word this differently, and give it no type of its own.
  if (code === outOfMemory.code || /out of memory|allocation failed|\bOOM\b/i.test(message)) {
    return { problem: outOfMemory, spoilt: true };
  }
  if (name === "NotReadableError" || name === "NotFoundError") {
    const remedy = "The file was moved or changed while it was being read. Choose it again.";
    return { problem: { code: "cannot-read", message: remedy }, spoilt: false };
  }
  if (typeof code === "string" && /^[a-z-]+$/.test(code))
    return { problem: { code, message }, spoilt: false };
  const details = { stack: (error as Error).stack };
  return {
    problem: {
      code: "internal",
      message: `kernel-smote failed: ${message}. Please report this fault.`,
      details,
    },
    spoilt: true,
  };
}
