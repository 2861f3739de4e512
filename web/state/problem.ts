import { KernelSmoteError, type Problem } from "../../wasm/src";

export function problemOf(error: unknown): Problem {
  if (error instanceof KernelSmoteError) return error.toProblem();
  const cause = error instanceof Error ? error.message : String(error);
  return { code: "unexpected", message: `Something went wrong (${cause}). Try again, or reload the page.` };
}

/** For a failed dynamic import, whose own message differs by browser and names no remedy. */
export function partNotLoaded(): never {
  throw new KernelSmoteError(
    "not-loaded",
    "A part of this tool could not be loaded. Check the connection, and reload the page.",
  );
}
