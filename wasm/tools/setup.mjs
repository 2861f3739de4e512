// Installs what the other tasks need. It runs before `npm ci`, so it imports no package.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { findProgram, fromRoot } from "./paths.mjs";
import { run, TaskError } from "./run.mjs";

/** @type {() => void} */
export function checkNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major > 20 || (major === 20 && minor >= 19)) return;
  throw new TaskError(
    `Node 20.19 or later is needed, and this is ${process.version}: get it from https://nodejs.org`,
  );
}

/** @type {() => string} */
function conda() {
  // Their shell hooks define functions, and keep the program itself off the PATH.
  const found = findProgram("micromamba", "mamba", "conda") ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (found) return found;
  throw new TaskError(
    "micromamba (or mamba or conda) is needed to install the compiler: get it from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
  );
}

/**
 * Installs into a folder unless it was last filled from this very list of packages.
 * @type {(folder: string, list: string, install: () => Promise<void>) => Promise<void>}
 */
async function installOnce(folder, list, install) {
  const stamp = join(folder, `.installed-${list.replaceAll("/", "-")}`);
  const wanted = readFileSync(fromRoot(list), "utf8");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  await install();
  writeFileSync(stamp, wanted);
}

/** @type {() => Promise<void>} */
export function ensurePackages() {
  const folder = fromRoot("node_modules");
  const args = [
    existsSync(folder) ? "install" : "ci",
    "--ignore-scripts",
    "--include=dev",
    "--loglevel=error",
  ];
  return installOnce(folder, "package-lock.json", () => run("npm", args));
}

/**
 * Gives the folder `.toolchain/NAME`, holding the packages of a conda environment file.
 * @type {(name: string, list: string) => Promise<string>}
 */
export async function ensureEnvironment(name, list) {
  const prefix = fromRoot(".toolchain", name);
  const action = existsSync(join(prefix, "conda-meta")) ? "update" : "create";
  const args = ["env", action, "--prefix", prefix, "--file", fromRoot(list)];
  await installOnce(prefix, list, () =>
    run(conda(), args, { CONDA_ALWAYS_YES: "true", MAMBA_ALWAYS_YES: "true" }),
  );
  return prefix;
}

/**
 * Gives the variables under which the C++ tools run. Nothing else gets them, as the toolchain has its own Node.
 * @type {() => Promise<NodeJS.ProcessEnv>}
 */
export async function ensureCompilers() {
  const prefix = await ensureEnvironment("build", "environment.yml");
  return {
    PATH: [join(prefix, "bin"), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: prefix,
    // The Binaryen that comes with this Emscripten is too old for it.
    EM_BINARYEN_ROOT: fromRoot("node_modules/binaryen"),
  };
}

/**
 * Gives the folder of the Python programs.
 * @type {() => Promise<string>}
 */
export async function ensurePython() {
  return join(await ensureEnvironment("python", "tests/environment.yml"), "bin");
}
