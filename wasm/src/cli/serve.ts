import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { KernelSmoteError } from "../errors";
import { print, tell } from "./terminal";

const usualPort = 8080;
const site = join(dirname(fileURLToPath(import.meta.url)), "../../dist");

/** Serves the built page, and nothing else, to this machine alone. */
export async function serveCommand({ port }: { port?: string }): Promise<void> {
  if (port !== undefined && !(/^\d+$/.test(port) && Number(port) < 65_536)) {
    throw new KernelSmoteError(
      "bad-option",
      `The port cannot be "${port}": give a whole number from 0 to 65535.`,
    );
  }
  if (!existsSync(join(site, "index.html"))) {
    throw new KernelSmoteError("not-built", "The page has not been built. Run npm run build first.");
  }
  const files = sirv(site, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // The page needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    files(request, response);
  });
  const listen = (number: number): Promise<unknown> => once(server.listen(number, "127.0.0.1"), "listening");
  try {
    await (port === undefined ? listen(usualPort).catch(() => listen(0)) : listen(Number(port)));
  } catch (error) {
    throw new KernelSmoteError(
      "cannot-listen",
      `Cannot serve the page (${(error as Error).message}). Choose another port, or 0 for any.`,
    );
  }
  await print([`http://localhost:${(server.address() as AddressInfo).port}/`]);
  tell("Open that address in a browser. Ctrl+C stops the server.");
}
