import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fromRoot } from "../../wasm/tools/paths.mjs";
import { runIn, startIn } from "../browser/support/commands.ts";
import {
  expectComparison,
  patients,
  serveInTest,
  useChromium,
  writeFiles,
} from "../browser/support/embedded.ts";
import { examples } from "../browser/support/index.ts";
import { expectMainJob, install } from "./installed.ts";

const open = useChromium();
const folder = mkdtempSync(join(tmpdir(), "kernel-smote-"));
const tool = (name: string) => fromRoot("node_modules/.bin", name);

beforeAll(async () => {
  const name = await runIn(fromRoot(), "npm", [
    "pack",
    "--silent",
    "--ignore-scripts",
    "--pack-destination",
    folder,
  ]);
  await install(folder, join(folder, name.trim()));
  writeFiles(folder, {
    "public/patients.csv": patients,
    "index.html": `<!doctype html><script type="module" src="main.js"></script><output></output>
      <kernel-smote src="patients.csv" methods="svc,bks" autorun></kernel-smote>`,
    "main.js": `${examples("An app with a bundler")[0]}
      import { compare } from "kernel-smote";
      compare("patients.csv", { methods: ["bs"] }).then(({ datasets }) => {
        document.querySelector("output").textContent = Object.keys(datasets[0].methods) + " on " + datasets[0].rows;
      });`,
  });
});
afterAll(() => rmSync(folder, { recursive: true }));

async function expectAppToWork(url: string) {
  const page = await open(url);
  await expectComparison(page);
  await expect.poll(() => page.locator("output").first().textContent()).toBe("bs on 90");
}

test("the command compares, and serves the page", () => expectMainJob(folder, open));

test("a built Vite app runs the library and the element", async () => {
  await runIn(folder, tool("vite"), ["build"]);
  await expectAppToWork((await serveInTest({ folders: { "/": join(folder, "dist") } })).url);
});

test("so does Vite's development server", async () => {
  await expectAppToWork(await startIn(folder, tool("vite"), ["--port", "0"]));
});

test("importing it on a server is harmless", async () => {
  const script = `import "kernel-smote/element";
    import { compare } from "kernel-smote";
    console.log(typeof compare, typeof window, typeof customElements);`;
  expect(await runIn(folder, "node", ["--input-type=module", "--eval", script])).toBe(
    "function undefined undefined\n",
  );
});

test.each([
  ["nodenext", "nodenext"],
  ["esnext", "bundler"],
])("its types hold with module %s and resolution %s", async (module, resolution) => {
  writeFiles(folder, {
    "typed.ts": `import { compare, readTable, type Report } from "kernel-smote";
      const report: Report = await compare(await readTable("patients.csv"), { folds: 3 });
      export const rows: number = report.datasets[0].rows;
      // @ts-expect-error
      export const name: number = report.datasets[0].name;
      // @ts-expect-error
      await compare("patients.csv", { folds: "three" });`,
  });
  const flags = [
    "--strict",
    "--noEmit",
    "--target",
    "es2022",
    "--module",
    module,
    "--moduleResolution",
    resolution,
  ];
  expect(await runIn(folder, tool("tsc"), [...flags, "--skipDefaultLibCheck", "typed.ts"])).toBe("");
});
