import { KernelSmoteError } from "../errors";
import type { PostedFile } from "./protocol";

export async function download(url: URL, signal?: AbortSignal): Promise<PostedFile & { content: Blob }> {
  let cause: string;
  try {
    const response = await fetch(url, { signal });
    if (response.ok) {
      const segment = url.pathname.split("/").at(-1) ?? "";
      const name =
        url.protocol === "data:"
          ? ""
          : (new URLSearchParams(`n=${segment.replace(/[+&]/g, encodeURIComponent)}`).get("n") ?? "");
      return { name, content: await response.blob() };
    }
    cause = `the server answered ${response.status}`;
  } catch {
    signal?.throwIfAborted();
    cause = "the request failed";
  }
  throw new KernelSmoteError(
    "cannot-fetch",
    `Cannot fetch ${url.href.slice(0, 200)}: ${cause}. Check the address, the connection, and that its server and this page's security policy allow the request.`,
  );
}
