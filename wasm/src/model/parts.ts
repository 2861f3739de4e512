import { noKernel } from "../options/candidates";
import { joined, plural } from "../text/wording";
import type { SavedModel } from "./schema";

/** What a model is made of: "the gaussian kernel and 120 support vectors", or "400 trees". */
export function modelParts({ kernel, tuning, classifier, reduction }: SavedModel): string {
  const machines = classifier.flatMap((stage) => stage.machines);
  const counts = {
    "support vector": reduction ? [reduction.after] : tuning.map(({ supportVectors }) => supportVectors),
    weight: machines.map(({ weights }) => weights?.length ?? 0),
    tree: machines.map(({ forest }) => forest?.roots.length ?? 0),
  };
  const parts = Object.entries(counts).flatMap(([noun, each]) => {
    const total = each.reduce((sum, count) => sum + count, 0);
    return total > 0 ? [plural(total, noun)] : [];
  });
  return (
    joined([...(kernel === noKernel ? [] : [`the ${kernel} kernel`]), ...parts]) || "one score for every row"
  );
}
