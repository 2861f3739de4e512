import { chmodSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { workerLicences } from "./licences.mjs";
import { fromRoot } from "./paths.mjs";

/** The pool hands the core its compiled module. Left alone, the glue would make bundlers ship a second copy. */
export function coreWithoutLocation(): Plugin {
  return {
    name: "core-without-location",
    enforce: "pre",
    transform: {
      filter: { id: /generated\/core\.js$/ },
      handler: (code) => code.replaceAll("import.meta.url", '"file:///"'),
    },
  };
}

/** For the worker's build. */
export function licenceFile(fileName: string): Plugin {
  return {
    name: "licence-file",
    generateBundle(_, bundle): void {
      const moduleIds = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : [],
      );
      this.emitFile({ type: "asset", fileName, source: workerLicences(moduleIds) });
    },
  };
}

/** Puts the WebAssembly beside the Node bundle, and lets a shell run the command. */
export function nodeFiles(): Plugin {
  return {
    name: "node-files",
    generateBundle(): void {
      const source = readFileSync(fromRoot("wasm/generated/core.wasm"));
      this.emitFile({ type: "asset", fileName: "core.wasm", source });
    },
    writeBundle: () => chmodSync(fromRoot("lib/node/cli.js"), 0o755),
  };
}

/** Folds the page's script and style sheet into its HTML, since `file://` pages cannot import modules. */
export function singleFile(fileName: string): Plugin {
  return {
    name: "single-file",
    generateBundle: {
      order: "post",
      handler(_, bundle): void {
        const take = (name: string): string => {
          const file = bundle[name];
          Reflect.deleteProperty(bundle, name);
          return file.type === "chunk" ? file.code : Buffer.from(file.source).toString();
        };
        const source = take("index.html")
          .replace(
            /<link rel="stylesheet"[^>]* href="\.\/([^"]+)">/g,
            (_, name: string) => `<style>${take(name)}</style>`,
          )
          .replace(/<script type="module"[^>]* src="\.\/([^"]+)">/g, (_, name: string) => {
            // These would end the script element early, or keep it from ending.
            return `<script type="module">${take(name).replace(/<(?=\/script|!--)/gi, "\\x3C")}`;
          });
        this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
