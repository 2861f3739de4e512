import type { CoreModel, FoldTask, Study } from "../core/types";
import type { Note } from "../errors";
import type { SavedModel } from "../model/schema";
import { fixed } from "../report/format";
import { plural, withThousands } from "../text/wording";
import type { Context } from "./context";

type Reduction = NonNullable<SavedModel["reduction"]>;

/** A fall in AUC that a user should not read past. */
const notableFall = 0.01;

function vectorCount({ stages }: CoreModel): number {
  return stages.reduce(
    (sum, { vectors, encoding }) => sum + vectors.length / Math.max(1, encoding.columns.length),
    0,
  );
}

function costNote({ before, after, rows, fullAuc, reducedAuc, changed }: Reduction): Note {
  const message =
    `The model has ${plural(after, "vector")} in place of ${withThousands(before)}. ` +
    `On ${plural(rows, "held-out row")}, such a reduction took the AUC from ${fixed(100 * fullAuc, 2)} to ${fixed(100 * reducedAuc, 2)}, ` +
    `and changed ${plural(changed, "prediction")}.`;
  return { code: "fewer-vectors", message, ...(fullAuc - reducedAuc > notableFall && { rank: "caveat" }) };
}

/** The model with at most `most` vectors. What that costs is measured on the task's fold, with a model that has not met it. */
export function withFewerVectors(
  study: Study,
  task: FoldTask,
  model: CoreModel,
  most: number,
  { core, progress }: Pick<Context, "core" | "progress">,
): { model: CoreModel; reduction?: Reduction; notes: Note[] } {
  const before = vectorCount(model);
  if (before <= most) {
    const message = `The model has ${plural(before, "vector")}, so it needs no reduction to ${withThousands(most)}.`;
    return { model, notes: [{ code: "few-vectors", message }] };
  }
  // Through `unknown`, since the checker and the linter disagree on whether Embind's type is the plain one.
  const reduced: unknown = core.reduceModel(study, model, most, progress);
  const small = reduced as CoreModel;
  const reduction = { before, after: vectorCount(small), ...core.reductionCost(study, task, most, progress) };
  return { model: small, reduction, notes: [costNote(reduction)] };
}
