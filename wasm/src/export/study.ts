import type { Settings } from "../options/schema";
import type { DatasetReport, MethodReport } from "../report/schema";
import type { Citations } from "./references";

/** What every group of sentences is written from. */
export interface Study {
  settings: Settings;
  datasets: DatasetReport[];
  results: MethodReport[];
  citations: Citations;
}

/** Unlike a message's list, a paper's is never cut short. */
export function and(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}
