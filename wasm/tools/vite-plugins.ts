import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";
import { coreLicenceText, packageLicences } from "./licences.mjs";
import { fromRoot, siteFolder } from "./paths.mjs";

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

/** Bundles the WebAssembly that a wasm-bindgen package imports as a module, which Node and workers cannot do. */
export function inlineWasm(): Plugin {
  return {
    name: "inline-wasm",
    enforce: "pre",
    load: {
      filter: { id: /_bg\.wasm$/ },
      handler(id): string {
        const bytes = readFileSync(id);
        const glue = JSON.stringify(`./${basename(id, ".wasm")}.js`);
        const names = WebAssembly.Module.exports(new WebAssembly.Module(bytes)).map(({ name }) => name);
        // The glue imports this module in turn, so its functions are looked up only when they are called.
        return `import * as glue from ${glue};
          const bytes = Uint8Array.from(atob("${bytes.toString("base64")}"), (byte) => byte.charCodeAt(0));
          const late = new Proxy({}, { get: (_, name) => (...values) => glue[name](...values) });
          export const { ${names.join(", ")} } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { ${glue}: late }).exports;`;
      },
    },
  };
}

/** Vite drops what a worker's script exports, and a library that is loaded on demand is built as such a script. */
export function keepExports(): Plugin {
  return { name: "keep-exports", options: (options) => ({ ...options, preserveEntrySignatures: "strict" }) };
}

/** For the builds of the worker and of the libraries that it loads: each has a file of its own. */
export function licenceFile(): Plugin {
  return {
    name: "licence-file",
    generateBundle(_, bundle): void {
      for (const file of Object.values(bundle)) {
        if (file.type !== "chunk") continue;
        const name = file.name.replace("browser-", "");
        const source = (name === "worker" ? coreLicenceText() : "") + packageLicences(file.moduleIds);
        this.emitFile({ type: "asset", fileName: `licenses-${name}.txt`, source });
      }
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

/** The site is built first, and holds the same code. */
function siteLicences(): string {
  const lists = readdirSync(siteFolder).filter((name) => name.startsWith("licenses"));
  const files = [fromRoot("LICENSE"), ...lists.map((name) => join(siteFolder, name))];
  const text = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<details><summary>Licences</summary><pre>${escaped}</pre></details>`;
}

/** Folds the page's script, style sheet and licences into its HTML, since `file://` pages cannot import modules. */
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
          .replace("</footer>", (end) => siteLicences() + end)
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
