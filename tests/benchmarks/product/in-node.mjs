// Runs one job, given as JSON on standard input, in a process of its own so that the peak memory is the job's.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import * as library from "kernel-smote";
import { jobs } from "./jobs.mjs";

const { job, paths, options } = await json(process.stdin);
const result = await jobs[job](
  library,
  paths.map((path) => pathToFileURL(path)),
  options,
);
console.log(JSON.stringify({ ...result, peakBytes: 1024 * process.resourceUsage().maxRSS }));
