import { join } from "node:path";
import { expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { ensureCompilers } from "../../wasm/tools/setup.mjs";
import { runIn } from "../browser/support/commands.ts";
import { folderInTest } from "../browser/support/embedded.ts";

test("a program finds the installed CMake package and runs a study", async () => {
  const [folder, env] = [folderInTest(), await ensureCompilers()];
  const cmake = (...args: string[]) => runIn(folder, "cmake", args, env);
  await cmake("--install", fromRoot("build/native"), "--prefix", join(folder, "prefix"));
  // The library that is already compiled is the sanitized one.
  const options = ["-DCMAKE_CXX_COMPILER=clang++", "-DCMAKE_CXX_FLAGS=-fsanitize=address,undefined"];
  await cmake(
    "-S",
    fromRoot("tests/package/cmake"),
    "-B",
    "app",
    "-G",
    "Ninja",
    `-DCMAKE_PREFIX_PATH=${folder}/prefix`,
    ...options,
  );
  await cmake("--build", "app");
  expect(await runIn(folder, "app/app", [])).toBe("GM 1\n");
});
