import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fromRoot } from "./paths.mjs";
import { run, together } from "./run.mjs";
import { ensureCompilers, ensurePython } from "./setup.mjs";

const cores = String(availableParallelism());

/** @type {() => string[]} */
function cppFiles() {
  const args = ["ls-files", "--cached", "--others", "--exclude-standard", "*.cpp", "*.hpp"];
  const files = execFileSync("git", args, { cwd: fromRoot(), encoding: "utf8" }).trim().split("\n");
  return files.filter((file) => existsSync(fromRoot(file)));
}

/** @type {(options: { check: boolean }) => Promise<void>} */
export async function format({ check }) {
  const [env, python] = [await ensureCompilers(), await ensurePython()];
  await together(
    run("prettier", [check ? "--check" : "--write", "--log-level=warn", "."]),
    run("clang-format", [...(check ? ["--dry-run", "--Werror"] : ["-i"]), ...cppFiles()], env),
    run(join(python, "ruff"), ["format", ...(check ? ["--check"] : [])]),
  );
}

/** @type {() => Promise<void>} */
export async function lintScripts() {
  const python = await ensurePython();
  await together(run("tsc", []), run("eslint", ["--max-warnings=0"]), run(join(python, "ruff"), ["check"]));
}

/** @type {() => Promise<void>} */
export async function lintCpp() {
  const env = await ensureCompilers();
  // The native build does not compile the bindings or the sample program, so they get Emscripten's flags.
  const others = cppFiles().filter((file) => /^(wasm|tests\/package)\/.*\.cpp$/.test(file));
  const flags = execFileSync("em++", ["--cflags", "-fwasm-exceptions"], {
    env: { ...process.env, ...env },
    encoding: "utf8",
  });
  // The sample program names the headers as they are installed.
  const installed = fromRoot("build/installed");
  mkdirSync(installed, { recursive: true });
  if (!existsSync(join(installed, "kernel_smote")))
    symlinkSync(fromRoot("core"), join(installed, "kernel_smote"));
  await together(
    run("run-clang-tidy", ["-p", "build/native", "-quiet", "-j", cores], env),
    run(
      "clang-tidy",
      ["--quiet", ...others, "--", "-std=c++23", "-Icore", `-I${installed}`, ...flags.trim().split(" ")],
      env,
    ),
  );
}

/** @type {() => Promise<void>} */
export async function testNative() {
  const args = ["--test-dir", "build/native", "--output-on-failure", "--no-tests=error", "--parallel", cores];
  await run("ctest", args, await ensureCompilers());
}
