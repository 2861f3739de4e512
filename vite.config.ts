import { defineConfig, normalizePath, type UserConfig } from "vite";
import { fromRoot, siteFolder } from "./wasm/tools/paths.mjs";
import {
  coreWithoutLocation,
  inlineWasm,
  keepExports,
  licenceFile,
  nodeFiles,
  singleFile,
} from "./wasm/tools/vite-plugins.ts";

// Not Vite's library mode: that would inline the WebAssembly, and hide the worker from a user's bundler.
function browserBuild(outDir: string, input: Record<string, string>): UserConfig {
  return {
    root: fromRoot("web"),
    base: "./",
    worker: {
      format: "iife",
      plugins: () => [coreWithoutLocation(), inlineWasm(), keepExports(), licenceFile()],
      // The worker finds a library that it has loaded under this name.
      rolldownOptions: { output: { name: "kernelSmoteLibrary" } },
    },
    build: {
      outDir,
      emptyOutDir: true,
      modulePreload: false,
      license: { fileName: "licenses.txt" },
      rolldownOptions: {
        input,
        // The first screen imports the library's index, and must get only the modules that it uses.
        treeshake: { moduleSideEffects: (id) => !id.startsWith(normalizePath(fromRoot("wasm/src"))) },
        preserveEntrySignatures: "allow-extension",
        output: { entryFileNames: "[name].js" },
      },
    },
  };
}

/** The targets of `vite build --mode NAME`. */
const targets: Record<string, UserConfig> = {
  site: browserBuild(siteFolder, {
    page: fromRoot("web/index.html"),
    "kernel-smote": fromRoot("web/kernel-smote.ts"),
  }),
  browser: browserBuild(fromRoot("lib/browser"), { index: fromRoot("wasm/src/index.ts") }),
  offline: {
    ...browserBuild(siteFolder, {}),
    plugins: [singleFile("offline.html")],
    resolve: {
      alias: [
        { find: /^\.\/assets(\.ts)?$/, replacement: "./assets.offline.ts" },
        { find: "#libraries", replacement: fromRoot("wasm/src/read/libraries/index.ts") },
      ],
    },
    build: {
      outDir: siteFolder,
      emptyOutDir: false,
      modulePreload: false,
      assetsInlineLimit: () => true,
      rolldownOptions: { output: { codeSplitting: false } },
    },
  },
  node: {
    plugins: [coreWithoutLocation(), inlineWasm(), nodeFiles()],
    ssr: { noExternal: ["chardetng-wasm"] },
    build: {
      ssr: true,
      ssrEmitAssets: true,
      target: "node20",
      outDir: fromRoot("lib/node"),
      rolldownOptions: {
        input: {
          index: fromRoot("wasm/src/index.ts"),
          cli: fromRoot("wasm/src/cli/main.ts"),
          worker: fromRoot("wasm/src/worker/node-worker.ts"),
        },
        output: { chunkFileNames: "[name]-[hash].js" },
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...(targets[mode] ?? targets.site) }));
