// Format 1 to format 2. A migrated model gives the scores that it gave.
import { migrateNotes, migrateSettings, withParameters } from "../report/migration";
import type * as format1 from "../saved/model-1";
import type { SavedModel } from "./schema";

export function migrateModel({ stages, ...model }: format1.Model): Omit<SavedModel, "checksum"> {
  return {
    ...model,
    version: 2,
    settings: migrateSettings(model.settings),
    notes: migrateNotes(model.notes),
    tuning: model.tuning.map((stage) => withParameters(stage, model.method === "oneclass" ? "nu" : "c")),
    classifier: stages,
  };
}
