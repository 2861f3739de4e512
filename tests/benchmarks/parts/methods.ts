// Every method, kernel and multi-class scheme, beside GridSearchCV where scikit-learn has the same thing.
import { basename } from "node:path";
import { catalogue, defaultSettings } from "kernel-smote";
import { inHosts, peerCompare, sideBySide, type Context, type Part } from "../context.ts";
import { gm, ratio, seconds, table } from "../print.ts";

const peerKnows = {
  methods: ["svc", "weighted", "smote", "bs", "bks", "undersample", "threshold", "oneclass"],
  kernels: ["gaussian", "linear", "polynomial", "sigmoid"],
  schemes: ["ovo", "ova"],
};

interface Variant {
  method?: string;
  kernel?: string;
  multiclass?: string;
}

async function measureVariant(context: Context, path: string, variant: Variant) {
  const { method = "svc", kernel = "gaussian", multiclass = "ovo" } = variant;
  const { gamma, degree, coef0 } = catalogue.kernels.find(({ name }) => name === kernel) ?? {};
  const costs = method === "oneclass" ? { nu: defaultSettings.nu } : { C: defaultSettings.c };
  const search = { kernel, multiclass, grid: { ...costs, gamma, degree, coef0 } };
  const hasPeer =
    peerKnows.methods.includes(method) &&
    peerKnows.kernels.includes(kernel) &&
    peerKnows.schemes.includes(multiclass);
  return {
    peer: hasPeer ? await peerCompare(context, path, [method], search) : undefined,
    ours: await inHosts(context, "compare", [path], { methods: [method], kernel, multiclass }),
  };
}

async function besideBks(context: Context, title: string, variants: Variant[]) {
  const path = context.data.named("more", "pima") ?? context.data.generated("blobs");
  const row = sideBySide(context, `${title}, on ${basename(path)}`, ["time / bks"]);
  const {
    ours: [bks],
  } = await measureVariant({ ...context, peerFolds: 0 }, path, { method: "bks" });
  for (const variant of variants) {
    const { peer, ours } = await measureVariant(context, path, variant);
    row(Object.values(variant).join(), peer, ours, ratio(ours[0], bks));
  }
}

export const methodParts: Record<string, Part> = {
  methods: (context) =>
    besideBks(
      context,
      "Methods",
      catalogue.methods.map(({ name }) => ({ method: name })),
    ),
  kernels: (context) =>
    besideBks(
      context,
      "Kernels, with svc",
      catalogue.kernels.map(({ name }) => ({ kernel: name })),
    ),
  async preselect(context) {
    const { data } = context;
    const paths = [
      data.named("large", "segment0") ?? data.generated("medium"),
      data.named("more", "pima") ?? data.generated("overlap"),
    ];
    const row = table("What preselection saves and costs", [
      "Work",
      "all s",
      "GM",
      "preselected s",
      "GM",
      "faster",
    ]);
    for (const path of paths) {
      for (const method of ["svc", "weighted", "bks"]) {
        const run = (preselect: boolean) =>
          inHosts({ ...context, hosts: context.hosts.slice(0, 1) }, "compare", [path], {
            methods: [method],
            search: "full",
            preselect,
          });
        const [[all], [some]] = [await run(false), await run(true)];
        row(
          `${basename(path, ".csv")}, ${method}`,
          seconds(all),
          gm(all),
          seconds(some),
          gm(some),
          ratio(all, some),
        );
      }
    }
  },
  async multiclass(context) {
    const path =
      context.data.named("multiclass", "satimage") ?? context.data.generated("medium", { classes: 4 });
    const row = sideBySide(context, `Several classes, with svc, on ${basename(path)}`);
    for (const multiclass of ["ovo", "ova", "tree", "joint"]) {
      const { peer, ours } = await measureVariant(context, path, { multiclass });
      row(multiclass, peer, ours);
    }
  },
};
