import { KernelSmoteError } from "../../wasm/src";
import { download, quoted } from "../../wasm/src/presentation";
import type { Configuration } from "../element/configuration";
import { samples } from "../samples";
import { problemOf } from "./problem";

function sampleFiles(id: string): File[] {
  const sample = samples.find((each) => each.id === id);
  if (sample) return sample.files();
  const known = samples.map((each) => each.id).join(", ");
  throw new KernelSmoteError("bad-option", `There is no sample ${quoted(id)}. Choose from ${known}.`);
}

async function fetchFile(url: URL, signal: AbortSignal): Promise<File> {
  const { name, content } = await download(url, signal);
  return new File([content], name || "data");
}

/** The files that the author of the page supplied. An address that fails does not lose the others. */
export async function authorFiles(
  { urls, sample, inlineText }: Configuration,
  signal: AbortSignal,
): Promise<{ files: File[]; failure?: KernelSmoteError }> {
  if (sample !== undefined) return { files: sampleFiles(sample) };
  if (urls.length === 0) return { files: [new File([inlineText], "data")] };
  const fetched = await Promise.allSettled(urls.map((url) => fetchFile(url, signal)));
  const problems = fetched.flatMap((each) => (each.status === "rejected" ? [problemOf(each.reason)] : []));
  const message = problems.map((problem) => problem.message).join(" ");
  return {
    files: fetched.flatMap((each) => (each.status === "fulfilled" ? [each.value] : [])),
    failure: problems.length > 0 ? new KernelSmoteError(problems[0].code, message) : undefined,
  };
}
