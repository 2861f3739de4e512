import { serveTasks } from "./serve";
import type { ToWorker } from "../pool/protocol";
import { throwIfTerminated } from "./termination";

const receive = serveTasks({
  post: (message, transfer) => postMessage(message, { transfer }),
  throwIfTerminated,
});
onmessage = ({ data }: MessageEvent<ToWorker>) => receive(data);
onmessageerror = () => {
  throw new Error("a message to it could not be read");
};

// Held for the worker's whole life, so that the page can tell when it ends. Some contexts deny locks.
if (isSecureContext) {
  const name = crypto.randomUUID();
  const holdForever = (): Promise<never> => new Promise(() => postMessage({ type: "lock", name }));
  navigator.locks.request(name, holdForever).catch(() => undefined);
}
