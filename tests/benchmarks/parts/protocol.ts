// The paper's protocol (svc, bs and bks) beside the tuned peer.
import { basename } from "node:path";
import { inHosts, paperMethods, peerCompare, sideBySide, type Context, type Part } from "../context.ts";
import { megabytes, ratio, seconds, table } from "../print.ts";
import type { Measure } from "../runners.ts";

const options = { methods: paperMethods, repeats: 1, scaling: "standard" };

function total(measures: Measure[]): Measure {
  const sum = (key: "seconds" | "gm") => measures.reduce((all, each) => all + (each[key] ?? 0), 0);
  const stopped = measures.some((each) => each.stopped);
  const peakBytes = Math.max(...measures.map((each) => each.peakBytes ?? 0));
  return {
    ...measures[0],
    seconds: sum("seconds"),
    gm: stopped ? undefined : sum("gm") / measures.length,
    peakBytes,
    stopped,
  };
}

async function compareEach(context: Context, title: string, paths: string[], { asStudy = false } = {}) {
  if (paths.length === 0) return console.log(`\n${title}: skipped, as the data folder has no such files.`);
  const row = sideBySide(context, title);
  const peers: Measure[] = [];
  const ours: Measure[][] = [];
  for (const path of paths) {
    const peer = await peerCompare(context, path, paperMethods);
    if (peer) peers.push(peer);
    ours.push(await inHosts(context, "compare", [path], options));
    row(basename(path, ".csv"), peer, ours[ours.length - 1]);
  }
  if (!asStudy) return;
  const peer = peers.length > 0 ? total(peers) : undefined;
  row(
    "total",
    peer,
    context.hosts.map((_, host) => total(ours.map((each) => each[host]))),
  );
  row("one study, cold start", peer, await inHosts(context, "compare", paths, { ...options, cold: true }));
}

const folder =
  (subfolder: string, title: string): Part =>
  (context) =>
    compareEach(context, title, context.data.found(subfolder), { asStudy: true });

const large =
  (name: string): Part =>
  (context) =>
    compareEach(context, name, [context.data.named("large", name) ?? []].flat());

export const protocolParts: Record<string, Part> = {
  own: folder(".", "The files at the top of the data folder"),
  paper: folder("paper", "The paper's data sets"),
  more: folder("more", "Further imbalanced data sets"),
  generated(context) {
    const paths = (["blobs", "categories", "overlap"] as const).map((name) => context.data.generated(name));
    return compareEach(context, "Generated data sets", paths, { asStudy: true });
  },
  wide: (context) => compareEach(context, "100 rows by 20,000 columns", [context.data.generated("wide")]),
  segment0: large("segment0"),
  phoneme: large("phoneme"),

  async workers(context) {
    const { data } = context;
    const paths = ["segment0", "phoneme"].flatMap((name) => data.named("large", name) ?? []);
    const row = table("Two workers against one", ["Work", "Host", "one s", "two s", "faster"]);
    for (const path of paths.length > 0 ? paths : [data.generated("medium")]) {
      for (const host of context.hosts) {
        const run = (workers: number) =>
          inHosts({ ...context, hosts: [host], workers }, "compare", [path], options);
        const [[one], [two]] = [await run(1), await run(2)];
        row(basename(path, ".csv"), host, seconds(one), seconds(two), ratio(one, two));
      }
    }
  },

  async magic(context) {
    const path = context.data.named("large", "magic") ?? context.data.generated("big");
    const row = sideBySide(context, "The paper's methods on a large table", ["core MB"]);
    const ours = await inHosts(context, "compare", [path], options);
    row(basename(path, ".csv"), undefined, ours, megabytes(ours[0].coreBytes));
  },
};
