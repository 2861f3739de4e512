// Reading and scoring large files.
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inHosts, sideBySide, type Context, type Part } from "../context.ts";
import { megabytes, seconds, table } from "../print.ts";
import { hosts, inPython } from "../runners.ts";

/** Prints a job's time and peak memory as its file grows. */
async function growth(context: Context, title: string, job: string, paths: string[], options = {}) {
  const columns = context.hosts.flatMap((host) => [`${host} s`, "MB/s", "peak MB"]);
  const row = table(title, ["Rows", "file MB", ...columns]);
  for (const path of paths) {
    const [{ size }, ours] = [statSync(path), await inHosts(context, job, [path], options)];
    const cells = ours.flatMap((each) => [
      seconds(each),
      megabytes(size / each.seconds),
      megabytes(each.peakBytes),
    ]);
    row(String(ours[0].rows), megabytes(size), ...cells);
  }
}

export const fileParts: Record<string, Part> = {
  async reading(context) {
    const paths = [28_500, 95_000, 285_000].map((rows) => context.data.generated("tall", { rows }));
    await growth(context, "Reading a table of 31 columns", "read", paths);
    await growth(context, "Reading a table of 20,001 columns", "read", [context.data.generated("wide")]);
  },

  async scoring(context) {
    const { data } = context;
    const { model } = await hosts.node("train", [data.generated("medium")], {
      method: "bks",
      // The peer knows no other.
      scaling: "standard",
      c: [1],
      gamma: [0.1],
    });
    const modelPath = join(data.scratch, "model.json");
    writeFileSync(modelPath, JSON.stringify(model));
    const paths = [100_000, 400_000, 800_000].map((rows) => data.generated("medium", { rows }));

    const vectors = model.classifier[0].machines[0].terms[0].vectors.length;
    const row = sideBySide(context, `Scoring rows in memory, with ${vectors} support vectors`, [
      "positives: peer, ours",
    ]);
    const peer = await inPython("score.py", [modelPath, paths[0]]);
    // scikit-learn's predict uses one core.
    for (const workers of new Set([1, context.workers])) {
      const ours = await inHosts({ ...context, workers }, "score", [paths[0]], { model });
      row(`workers: ${workers}`, peer, ours, `${peer.positives}, ${ours[0].positives}`);
    }
    await growth(context, "Scoring from file to CSV", "scoreFile", paths, { model });
  },
};
