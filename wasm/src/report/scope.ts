// What a report covers, in words.
import { catalogue } from "../catalogue";
import { joined, listed } from "../text/wording";
import type { DatasetReport, Report } from "./schema";

/** "Gaussian kernel", or nothing if no method had one. */
export function kernelsUsed({ methods }: DatasetReport): string[] {
  const used = Object.values(methods).map(({ kernel }) => kernel);
  const titles = catalogue.kernels.filter(({ name }) => used.includes(name)).map(({ title }) => title);
  return titles.length > 0 ? [`${joined(titles)} ${titles.length > 1 ? "kernels" : "kernel"}`] : [];
}

export function unfinishedSentences({ datasets, failures, unfinished, unfinishedMethods }: Report): string[] {
  if (unfinishedMethods) return [`Stopped early. These results lack ${joined(unfinishedMethods)}.`];
  if (!unfinished) return [];
  const files = datasets.length + failures.length + unfinished.length;
  return [
    `Stopped early. These results cover ${datasets.length} of ${files} files, and lack ${listed(unfinished)}.`,
  ];
}
