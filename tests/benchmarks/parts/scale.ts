// Large tables: what the race costs in quality, how time grows, and how well it is foreseen.
import { basename } from "node:path";
import { inHosts, paperMethods, type Context, type Part } from "../context.ts";
import { gm, megabytes, ratio, seconds, table } from "../print.ts";

const nameOf = (path: string) => basename(path, ".csv");

/** In the last host alone, as scores and ratios are the same in each. */
async function compareOnce(context: Context, path: string, options: object, job = "compare") {
  const [measure] = await inHosts({ ...context, hosts: context.hosts.slice(-1) }, job, [path], options);
  return measure;
}

export const scaleParts: Record<string, Part> = {
  async race(context) {
    const { data } = context;
    const found = [data.named("large", "phoneme"), data.named("field-large", "lending")].filter(Boolean);
    const row = table("The race against the full search", ["Work", "full s", "GM", "race s", "GM", "faster"]);
    for (const path of found.length > 0 ? found : [data.generated("medium", { rows: 8000 })]) {
      const options = {
        methods: paperMethods,
        repeats: 1,
        ...(/field/.test(path) && { foldColumn: "fold" }),
      };
      const full = await compareOnce(context, path, { ...options, search: "full" });
      const raced = await compareOnce(context, path, options);
      row(nameOf(path), seconds(full), gm(full), seconds(raced), gm(raced), ratio(full, raced));
    }
  },

  async growth(context) {
    const row = table("The default comparison on 20 columns", ["Work", "s", "against the last", "core MB"]);
    let last;
    for (const rows of [100_000, 1_000_000]) {
      const path = context.data.generated("long", { rows });
      const measure = await compareOnce(context, path, {});
      row(nameOf(path), seconds(measure), last ? ratio(measure, last) : "–", megabytes(measure.coreBytes));
      last = measure;
    }
  },

  async estimate(context) {
    const row = table("The estimate of the default comparison", ["Work", "estimated s", "s", "ratio"]);
    for (const rows of [800, 3000, 30_000]) {
      for (const recipe of ["apart", "overlap", "categories"] as const) {
        const path = context.data.generated(recipe, { rows });
        const measure = await compareOnce(context, path, {}, "estimated");
        const estimated = { seconds: Number(measure.estimated) };
        row(
          nameOf(path),
          seconds(estimated),
          seconds(measure),
          (estimated.seconds / measure.seconds).toFixed(2),
        );
      }
    }
  },
};
