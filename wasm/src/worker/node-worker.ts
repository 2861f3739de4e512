import { openAsBlob } from "node:fs";
import { parentPort } from "node:worker_threads";
import { serveTasks } from "./serve";

parentPort?.on(
  "message",
  serveTasks({
    post: (message, transfer) => parentPort?.postMessage(message, transfer),
    openFile: openAsBlob,
  }),
);
