// The default methods beside what a user would train instead, on real tables with their own folds.
import { basename } from "node:path";
import { defaultSettings } from "kernel-smote";
import { ensureEnvironment, ensurePython } from "../../../wasm/tools/setup.mjs";
import { inHosts, sideBySide, type Context, type Part } from "../context.ts";
import { ratio, seconds, table } from "../print.ts";
import { inPython, type Measure } from "../runners.ts";

const metrics = ["auc", "ap", "gm"];
const rivals = { lightgbm: "LightGBM", logistic: "scikit-learn's logistic" };

/** Options for `compare`, by the title of their row. */
type Variants = Record<string, object>;

const defaults: Variants = Object.fromEntries(
  defaultSettings.methods.map((name) => [name, { methods: [name] }]),
);

const encodingsAndKernels: Variants = Object.fromEntries(
  ["weighted", "bks"].flatMap((name) => [
    [`${name}, standard scaling`, { methods: [name], scaling: "standard" }],
    [`${name}, adaptive kernel`, { methods: [name], kernel: "adaptive" }],
  ]),
);

async function rival(context: Context, path: string, method: string): Promise<Measure | undefined> {
  if (context.peerFolds === 0) return undefined;
  await ensurePython();
  await ensureEnvironment("python", "tests/benchmarks/rivals.yml");
  return inPython("rivals.py", [path, method, `--workers=${context.workers}`], context.peerLimit);
}

/** For each row's title: a rival's measure, or the product's in each host. */
async function measureFile(
  context: Context,
  path: string,
  variants: Variants,
): Promise<Map<string, Measure[]>> {
  const rows = new Map<string, Measure[]>();
  for (const [method, title] of Object.entries(rivals)) {
    const measure = await rival(context, path, method);
    if (measure) rows.set(title, [measure]);
  }
  const ours = await inHosts(context, "variants", [path], { variants, foldColumn: "fold" });
  for (const title of Object.keys(variants)) {
    rows.set(
      title,
      ours.map((host) => (host.variants as Record<string, Measure>)[title]),
    );
  }
  return rows;
}

/** The files' mean metrics and total time. */
function overFiles(measures: Measure[]): Measure {
  const sum = (key: string) => measures.reduce((all, each) => all + Number(each[key]), 0);
  const means = Object.fromEntries(metrics.map((key) => [key, sum(key) / measures.length]));
  return { ...means, seconds: sum("seconds"), stopped: measures.some((each) => each.stopped) };
}

function printRows(context: Context, title: string, rows: Map<string, Measure[]>) {
  const times = context.hosts.flatMap((host) => [`${host} s`, "/ LightGBM"]);
  const row = table(title, ["Method", ...metrics.map((key) => key.toUpperCase()), ...times]);
  const lightgbm = rows.get(rivals.lightgbm)?.[0];
  for (const [name, measures] of rows) {
    const [first] = measures;
    row(
      name,
      ...metrics.map((key) => (first.stopped ? "–" : (100 * Number(first[key])).toFixed(1))),
      ...measures.flatMap((each) => [
        seconds(each),
        lightgbm && !lightgbm.stopped ? ratio(each, lightgbm) : "–",
      ]),
    );
  }
}

const folder =
  (subfolder: string, variants: Variants): Part =>
  async (context) => {
    const paths = context.data.found(subfolder);
    if (paths.length === 0)
      return console.log(`\nQuality: skipped, as the data folder has no ${subfolder}/.`);
    const files: Map<string, Measure[]>[] = [];
    for (const path of paths) {
      const rows = await measureFile(context, path, variants);
      printRows(context, `${subfolder}/${basename(path, ".csv")}`, rows);
      files.push(rows);
    }
    const means = [...files[0]].map(([title, hosts]): [string, Measure[]] => [
      title,
      hosts.map((_, host) => overFiles(files.flatMap((rows) => rows.get(title)?.[host] ?? []))),
    ]);
    printRows(context, `${subfolder}: mean scores and total times of ${paths.length} tables`, new Map(means));
  };

export const qualityParts: Record<string, Part> = {
  quality: folder("field", { ...defaults, ...encodingsAndKernels }),
  "quality-large": folder("field-large", defaults),

  async tall(context) {
    const path = context.data.generated("tall");
    const row = sideBySide(context, "The default comparison of a tall table, beside LightGBM alone");
    row(
      basename(path, ".csv"),
      await rival(context, path, "lightgbm"),
      await inHosts(context, "compare", [path], {}),
    );
  },
};
