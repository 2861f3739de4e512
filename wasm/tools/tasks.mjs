// The npm scripts. Each installs what it needs first, so that it works on a fresh clone.
import { existsSync } from "node:fs";
import { buildCore, buildNative, buildScripts, configureNative } from "./build.mjs";
import { format, lintCpp, lintScripts, testNative } from "./checks.mjs";
import { fromRoot } from "./paths.mjs";
import { run, TaskError, together } from "./run.mjs";
import { checkNode, ensureCompilers, ensurePackages, ensurePython } from "./setup.mjs";

const [name, ...args] = process.argv.slice(2);

/** @type {() => Promise<void>} */
async function build() {
  await buildCore();
  await buildScripts();
}

/** @type {Record<string, () => Promise<void>>} */
const tasks = {
  build,
  core: buildCore,
  format: () => format({ check: false }),
  async start() {
    await build();
    await run(process.execPath, ["lib/node/cli.js", "serve", ...args]);
  },
  async test() {
    const { ensureChromium, ensureFirefox } = await import("./browsers.mjs");
    for (const ensure of [ensurePython, ensureChromium, ensureFirefox]) await ensure();
    await together(build(), buildNative());
    await together(testNative(), run("vitest", ["run", ...args]));
  },
  async lint() {
    await together(ensurePython(), buildCore(), configureNative());
    await together(format({ check: true }), lintScripts(), lintCpp());
  },
  async bench() {
    await build();
    const { runnerImport } = await import("vite");
    /** @type {{ module: { main(args: string[]): Promise<void> } }} */
    const { module } = await runnerImport(fromRoot("tests/benchmarks/main.ts"));
    await module.main(args);
  },
  async docs() {
    await build();
    await run("vitepress", [...(args.length > 0 ? args : ["build"]), "docs"]);
  },
};

try {
  checkNode();
  if (name !== "prepare") {
    await ensureCompilers();
    await ensurePackages();
    await tasks[name]();
  } else if (!existsSync(fromRoot("lib/node/cli.js"))) {
    // npm prepares a package that is installed from a git URL, but also a checkout on every `npx kernel-smote`.
    await build();
  }
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
