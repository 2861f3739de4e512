// Each feature from a file to its result, through the library, the command and the page.
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Page } from "playwright-core";
import { fromRoot } from "../../../wasm/tools/paths.mjs";
import { startComparison } from "../../browser/support/index.ts";
import type { Context, Part } from "../context.ts";
import { seconds, table } from "../print.ts";
import { hosts, type Measure, timeOf, withPage } from "../runners.ts";

interface Feature {
  /** As the command and the page's address take them. */
  options: Record<string, string>;
  classes?: number;
  /** What is done besides a comparison. The library's side of it is in product/jobs.mjs. */
  step?: keyof typeof steps;
}

const methods = ["bks", "adaptive", "logistic", "trees", "gssvm", "wsdsvm", "minsvm", "boostsvm", "bagsvm"];
const withWeighted = (options = {}, rest = {}): Feature => ({
  options: { methods: "weighted", ...options },
  ...rest,
});

const features: Record<string, Feature> = {
  ...Object.fromEntries(methods.map((name) => [name, { options: { methods: name } }])),
  weighted: withWeighted(),
  "--kernel adaptive": withWeighted({ kernel: "adaptive" }),
  "--scaling rank": withWeighted({ scaling: "rank" }),
  "--time-column": withWeighted({ "time-column": "row" }),
  "--cost-ratio": withWeighted({ "cost-ratio": "5" }),
  "--flag-share": withWeighted({ "flag-share": "0.1" }),
  "--subgroup": withWeighted({ subgroup: "x12" }),
  "--preselect": withWeighted({ preselect: "true" }),
  "three classes": withWeighted({}, { classes: 3 }),
  "--multiclass joint": withWeighted({ multiclass: "joint" }, { classes: 3 }),
  ...Object.fromEntries(
    ["test", "train", "importance", "vectors", "why", "onnx", "resample", "folds"].map((step) => [
      step,
      withWeighted({}, { step }),
    ]),
  ),
};

const button = (page: Page, name) => page.getByRole("button", { name });
const save = (page: Page, name) =>
  Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);

async function train(page: Page) {
  await button(page, /^Train/)
    .first()
    .click();
  await button(page, "Save the model").waitFor();
}

const exportTab = (page: Page) => page.getByRole("tab", { name: "Export" });
const openExport = (page: Page) => exportTab(page).click();
const testFileOf = (path: string) => path.replace(/\.csv$/, "-later.csv");
const trainFlags = (path, model) => ["train", path, "--method=weighted", `--out=${model}`];

/** The command's arguments, and what is done on the page: first untimed, then timed. */
const steps = {
  test: {
    command: (path) => ["compare", path, "--methods=weighted", `--test=${testFileOf(path)}`],
    before: (page) => page.reload(),
    async page(page, path) {
      await page
        .locator("input[type=file]")
        .first()
        .setInputFiles([path, testFileOf(path)]);
      await button(page, `Test on ${basename(testFileOf(path))}`).click();
      await button(page, /^Compare/).click();
      await exportTab(page).waitFor();
    },
  },
  train: { command: trainFlags, page: train },
  importance: {
    command: (path, model) => [...trainFlags(path, model), "--importance"],
    before: train,
    async page(page) {
      await button(page, "Measure importance").click();
      await page.locator("ks-chart svg text", { hasText: "x11" }).waitFor();
    },
  },
  vectors: {
    command: (path, model) => [...trainFlags(path, `${model}.small.json`), "--vectors=20"],
    before: train,
    async page(page) {
      await page.getByText("Make it smaller and faster").click();
      await page.getByLabel("Vectors to keep").fill("20");
      await button(page, "Train the smaller model").click();
      await page
        .getByRole("status")
        .getByText(/vectors in place of/)
        .waitFor();
    },
  },
  why: {
    command: (path, model) => ["predict", model, path, "--why=3", `--out=${model}.csv`],
    before: train,
    async page(page, path) {
      await page.locator("input[type=file]").first().setInputFiles(path);
      await page.getByLabel("Say why").check();
      await page.getByText("The highest scores, and why").waitFor();
    },
  },
  onnx: {
    command: (_, model) => ["export", model, `--out=${model}.onnx`],
    before: train,
    page: (page) => save(page, "Export as ONNX"),
  },
  resample: {
    command: (path, model) => ["resample", path, "--method=bs", `--out=${model}.csv`],
    before: openExport,
    page: (page) => save(page, "Save resampled rows"),
  },
  folds: { command: (path) => ["folds", path], before: openExport, page: (page) => save(page, "Save folds") },
};

function byCommand({ data, workers }: Context, { options, step }: Feature, path: string): Promise<Measure> {
  const flags = Object.entries(options).map(([name, text]) =>
    text === "true" ? `--${name}` : `--${name}=${text}`,
  );
  // The later steps use the model that `train` saves.
  const args = step
    ? steps[step].command(path, join(data.scratch, "model.json"))
    : ["compare", path, ...flags];
  const cores = step === "onnx" ? [] : [`--workers=${workers}`];
  return timeOf(process.execPath, [fromRoot("lib/node/cli.js"), ...args, ...cores]);
}

function onPage({ workers }: Context, { options, step }: Feature, path: string): Promise<Measure> {
  return withPage(`?${new URLSearchParams({ ...options, workers: String(workers) })}`, async (page) => {
    page.on("dialog", (dialog) => dialog.accept());
    let started = performance.now();
    await startComparison(page, path);
    await exportTab(page).waitFor();
    if (step) {
      await steps[step].before?.(page);
      started = performance.now();
      await steps[step].page(page, path);
    }
    return { seconds: (performance.now() - started) / 1000 };
  });
}

const byLibrary = ({ workers }: Context, { options, step }: Feature, path: string): Promise<Measure> =>
  hosts.node("feature", [path, testFileOf(path)], { texts: { ...options, workers: String(workers) }, step });

export const featureTimes: Part = async (context) => {
  const interfaces = Object.entries({
    ...(context.hosts.includes("node") && { library: byLibrary, command: byCommand }),
    ...(context.hosts.includes("chromium") && { page: onPage }),
  });
  for (const rows of [500, 10_000]) {
    const row = table(
      `Seconds from a cold start, on ${basename(context.data.generated("mixed", { rows }))}`,
      ["Feature", ...interfaces.map(([name]) => name)],
    );
    for (const [title, feature] of Object.entries(features)) {
      const path = context.data.generated("mixed", { rows, classes: feature.classes });
      copyFileSync(context.data.generated("mixed", { rows: rows / 4 }), testFileOf(path));
      const times = [];
      for (const [, run] of interfaces) times.push(seconds(await run(context, feature, path)));
      row(title, ...times);
    }
  }
};
