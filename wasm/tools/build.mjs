import { cpSync, rmSync, writeFileSync } from "node:fs";
import { keepCoreLicences } from "./licences.mjs";
import { loadCore } from "./load-core.mjs";
import { fromRoot } from "./paths.mjs";
import { run, together } from "./run.mjs";
import { ensureCompilers } from "./setup.mjs";

/**
 * Compiles the core into wasm/generated, and lists its methods and kernels for code that does not load it.
 * @type {() => Promise<void>}
 */
export async function buildCore() {
  const env = await ensureCompilers();
  keepCoreLicences();
  await run("emcmake", ["cmake", "-S", ".", "-B", "build/wasm", "-G", "Ninja", "--log-level=WARNING"], env);
  await run("cmake", ["--build", "build/wasm"], env);
  const catalogue = (await loadCore()).catalogue();
  /** @type {(key: string, value: unknown) => unknown} */
  const plain = (_, value) =>
    value instanceof Float64Array || value instanceof Int32Array ? [...value] : value;
  writeFileSync(fromRoot("wasm/generated/catalogue.json"), JSON.stringify(catalogue, plain, 2));
}

/** @type {(target: string) => Promise<void>} */
const bundle = (target) => run("vite", ["build", "--mode", target], { NODE_ENV: "production" });

/** @type {() => Promise<void>} */
async function buildTypes() {
  rmSync(fromRoot("lib/types"), { recursive: true, force: true });
  await run("tsc", ["--project", "wasm/tools/tsconfig.types.json"]);
  cpSync(fromRoot("wasm/generated/core.d.ts"), fromRoot("lib/types/generated/core.d.ts"));
  // Under `nodenext`, only CommonJS declarations may import each other without file extensions.
  writeFileSync(fromRoot("lib/types/package.json"), '{ "type": "commonjs" }\n');
}

/**
 * Writes the site to dist/ and the library and the command to lib/.
 * @type {() => Promise<void>}
 */
export function buildScripts() {
  const site = bundle("site").then(() => bundle("offline"));
  return together(site, bundle("node"), bundle("browser"), buildTypes());
}

/**
 * Compiles the core and its Catch2 tests for this machine, under the sanitizers.
 * @type {() => Promise<void>}
 */
export async function buildNative() {
  await configureNative();
  await run("cmake", ["--build", "build/native"], await ensureCompilers());
}

/** @type {() => Promise<void>} */
export async function configureNative() {
  const options = ["-DCMAKE_CXX_COMPILER=clang++", "-DKERNEL_SMOTE_TESTS=ON", "-DKERNEL_SMOTE_SANITIZE=ON"];
  const args = ["-S", ".", "-B", "build/native", "-G", "Ninja", "--log-level=WARNING", ...options];
  await run("cmake", args, await ensureCompilers());
}
