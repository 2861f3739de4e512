import { KernelSmoteError } from "../errors";
import type { PostedFile } from "./protocol";

function nameIn({ pathname }: URL): string {
  // The "path" of a data: or blob: address is no name.
  const segment = pathname.startsWith("/") ? pathname.slice(pathname.lastIndexOf("/") + 1) : "";
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export async function download(url: URL, signal?: AbortSignal): Promise<PostedFile & { content: Blob }> {
  let cause: string;
  try {
    const response = await fetch(url, { signal });
    if (response.ok) {
      return { name: nameIn(url), content: await response.blob() };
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
