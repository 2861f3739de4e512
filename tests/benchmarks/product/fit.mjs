// Times one Gaussian SVM fit in WebAssembly, by the core or by libsvm-js. The arguments are peer/fit.py's.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { loadCore } from "../../../wasm/tools/load-core.mjs";

const [file, library, ...numbers] = process.argv.slice(2);
const [c, gamma, testEvery] = numbers.map(Number);
const lines = readFileSync(file, "utf8")
  .trim()
  .split(/\r?\n/)
  .slice(1)
  .map((line) => line.split(","));
const labels = lines.map((cells) => Number(cells.at(-1) !== lines[0].at(-1)));
const columns = lines[0].slice(0, -1).map((_, column) => lines.map((cells) => Number(cells[column])));
const heldOut = (_, row) => row % testEvery === 0;
const kept = (_, row) => row % testEvery !== 0;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** With one cell there is no search. Unlike the peers' times, this one includes scaling and testing. */
async function fitCore() {
  const core = await loadCore();
  const none = new Int32Array();
  const features = {
    rows: lines.length,
    levels: new Int32Array(columns.length),
    values: Float64Array.from(columns.flat()),
  };
  const study = new core.Study(
    {
      features,
      classes: 2,
      labels: Int32Array.from(labels),
      groups: none,
      folds: Int32Array.from(labels, kept),
      times: new Float64Array(),
    },
    {
      ...core.catalogue().defaults,
      ...{
        c: Float64Array.of(c),
        gamma: Float64Array.of(gamma),
        folds: 2,
        calibrates: false,
        memoryBytes: 1e9,
      },
    },
  );
  const started = performance.now();
  const [{ metrics, counts }] = study.evaluate(
    [{ repeat: 0, fold: 0, method: "svc", kernel: "gaussian" }],
    () => {},
  );
  if (counts.fits !== 1) throw new Error(`Expected one fit, not ${counts.fits}.`);
  return { seconds: (performance.now() - started) / 1000, gm: metrics.gm };
}

async function fitLibsvm() {
  // It predates fetch in Node, and would try to fetch a file path.
  delete globalThis.fetch;
  const Svm = await createRequire(import.meta.url)("libsvm-js/wasm");
  const scaled = columns.map((values) => {
    const centre = mean(values.filter(kept));
    const sd = Math.sqrt(mean(values.filter(kept).map((value) => (value - centre) ** 2))) || 1;
    return values.map((value) => (value - centre) / sd);
  });
  const rows = lines.map((_, row) => scaled.map((values) => values[row]));
  const svm = new Svm({ cost: c, gamma, cacheSize: 1000, quiet: true });
  const started = performance.now();
  svm.train(rows.filter(kept), labels.filter(kept));
  const seconds = (performance.now() - started) / 1000;
  const [truth, predicted] = [labels.filter(heldOut), svm.predict(rows.filter(heldOut))];
  const recall = (label) =>
    mean(predicted.filter((_, row) => truth[row] === label).map((each) => Number(each === label)));
  return { seconds, gm: Math.sqrt(recall(0) * recall(1)) };
}

console.log(JSON.stringify(await (library === "libsvm-js" ? fitLibsvm() : fitCore())));
