// The licence texts of others' code in the worker and the WebAssembly. Vite lists only the main bundle's.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "./paths.mjs";

const compiledIn = /^(eigen|xsimd|nanoflann|libboost-headers|emscripten)-\d.*\.json$/;
const coreLicences = fromRoot(".toolchain/build/licences.txt");

/** @type {(title: string, folder: string) => string} */
function section(title, folder) {
  const files = readdirSync(folder).filter((name) => /^(licen[sc]e|copying)/i.test(name));
  return [`## ${title}`, ...files.map((name) => readFileSync(join(folder, name), "utf8").trim()), ""].join(
    "\n\n",
  );
}

/**
 * Copies them out of conda's package cache, which may later be cleaned.
 * @type {() => void}
 */
export function keepCoreLicences() {
  if (existsSync(coreLicences)) return;
  const records = fromRoot(".toolchain/build/conda-meta");
  const sections = readdirSync(records)
    .filter((file) => compiledIn.test(file))
    .map((file) => {
      /** @type {{ name: string, version: string, license: string, extracted_package_dir: string }} */
      const record = JSON.parse(readFileSync(join(records, file), "utf8"));
      const title = `${record.name} - ${record.version} (${record.license})`;
      return section(title, join(record.extracted_package_dir, "info/licenses"));
    });
  writeFileSync(coreLicences, sections.join(""));
}

/** @type {() => string} */
export function coreLicenceText() {
  return readFileSync(coreLicences, "utf8");
}

/**
 * The licences of the npm packages that these modules belong to.
 * @type {(moduleIds: string[]) => string}
 */
export function packageLicences(moduleIds) {
  const folders = moduleIds.flatMap((id) => /^[^\0]*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  const sections = [...new Set(folders)].sort().map((folder) => {
    /** @type {{ name: string, version: string, license: string }} */
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return section(`${name} - ${version} (${license})`, folder);
  });
  return sections.join("");
}
