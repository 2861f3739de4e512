// Keeps what a release writes, for later releases to open: node write.mjs PACKAGE/lib/node/index.js
// Run it once for each new format, with the release that introduces it. The files are never written again.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../../../wasm/tools/paths.mjs";

const { catalogue, compare, predict, rank, train } = await import(pathToFileURL(process.argv[2]).href);

const input = (name) => fromRoot("tests/inputs", name);
const [mixed, threeClasses] = ["missing-values.csv", "three-classes.csv"].map(input);
const small = { c: [10], nu: [0.3], gamma: [0.1, 1], degree: [2], coef0: [1], folds: 2, innerFolds: 2 };
const names = (entries) => entries.map(({ name }) => name);
const schemes = ["ovo", "ova", "tree"];

function keep(version, path, value) {
  const file = fromRoot("tests/library/saved", String(version), `${path}.json`);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${JSON.stringify(value)}\n`);
}

const run = (files, options) => compare(files, { ...small, ...options });
const reports = {
  methods: await run(input("four-minority-rows.csv"), { methods: names(catalogue.methods) }),
  kernels: await run(input("huge-and-constant.csv"), {
    methods: ["weighted"],
    kernel: names(catalogue.kernels),
  }),
  "quick-groups": await run(input("repeated-patients.csv"), {
    methods: ["svc"],
    c: [1, "inf"],
    maxTrain: 40,
  }),
  scores: await rank(input("scores-paper-gm.csv")),
};
for (const multiclass of schemes)
  reports[multiclass] = await run(threeClasses, { methods: ["bks"], multiclass });
for (const [name, report] of Object.entries(reports)) keep(report.version, `reports/${name}`, report);

const models = [
  ["bks", mixed, { method: "bks" }],
  ["blend", mixed, { method: "blend" }],
  ["oneclass", mixed, { method: "oneclass", kernel: "laplacian" }],
  ["bs-polynomial", mixed, { method: "bs", kernel: "polynomial", threshold: 0.25 }],
  ["weighted-spline", mixed, { method: "weighted", kernel: "spline" }],
  ["gsvm-anova", mixed, { method: "gsvm", kernel: "anova" }],
  ["ovo", threeClasses, { method: "svc", kernel: "linear", multiclass: "ovo" }],
  ["ova", threeClasses, { method: "sdc", kernel: "sigmoid", multiclass: "ova" }],
  ["tree", threeClasses, { method: "ks", multiclass: "tree" }],
];
for (const [name, file, options] of models) {
  const model = await train(file, { ...small, maxTrain: 40, ...options });
  const { predicted, scores, probabilities } = await predict(model, file);
  const short = (values) => values && Array.from(values, (value) => Number(value.toPrecision(8)));
  keep(model.version, `models/${name}`, model);
  keep(model.version, `scores/${name}`, {
    file: basename(file),
    predicted,
    scores: short(scores),
    probabilities: short(probabilities),
  });
}
