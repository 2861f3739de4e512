// A worker is one script, and a user's bundler copies only the files that the page's own code names. So each
// library is a script apart, and the page gives their addresses to the worker as its name.
import { KernelSmoteError } from "../../errors";
import type { Libraries } from "../../read/libraries";

declare const self: { name: string; importScripts: (address: string) => void } & {
  [exported: string]: Partial<Libraries> | undefined;
};

const loaded: Partial<Libraries> = {};

export function loadLibrary<Name extends keyof Libraries>(name: Name): Promise<Libraries[Name]> {
  if (!loaded[name]) {
    const address = (JSON.parse(self.name) as Record<string, string>)[name];
    try {
      self.importScripts(address);
    } catch {
      const message = `Cannot fetch ${address}, which reads files of this kind. Check the connection, and choose the file again.`;
      return Promise.reject(new KernelSmoteError("cannot-fetch", message));
    }
    Object.assign(loaded, self.kernelSmoteLibrary);
  }
  return Promise.resolve(loaded[name] as Libraries[Name]);
}
