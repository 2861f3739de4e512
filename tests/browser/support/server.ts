import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import sirv from "sirv";
import { siteFolder } from "../../../wasm/tools/paths.mjs";

export interface ServerOptions {
  /** The folder served under each path prefix. By default the built site is at the root. */
  folders?: Record<string, string>;
  /** Further files by path, such as `{ "/host.html": "<p>…" }`. Tests may add to it later. */
  files?: Record<string, string>;
  /** The headers to send with each path. */
  headers?: (path: string) => Record<string, string>;
}

export interface Server {
  /** Ends in a slash. */
  url: string;
  files: Record<string, string>;
  requests: IncomingMessage[];
  close(): Promise<void>;
}

const types: Record<string, string> = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** A static server on a free port of the loopback address. */
export async function serve({
  folders = { "/": siteFolder },
  files = {},
  headers,
}: ServerOptions = {}): Promise<Server> {
  const requests: IncomingMessage[] = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    const prefix = Object.keys(folders).findLast((each) => path.startsWith(each));
    if (path in files)
      response.setHeader("content-type", `${types[extname(path)] ?? "text/plain"}; charset=utf-8`);
    response.setHeaders(new Map(Object.entries(headers?.(path) ?? {})));
    if (path in files) response.end(files[path]);
    else if (prefix === undefined) response.writeHead(404).end();
    else {
      const below = Object.create(request, { url: { value: path.slice(prefix.length - 1) } });
      sirv(folders[prefix], { dev: true })(below, response);
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    files,
    requests,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
