// Today's model: the parts of format 1, with what format 2 adds to each or changes.
import * as v from "valibot";
import { notesSchema, savedSettingsSchema, stageSchema } from "../report/schema";
import * as format1 from "../saved/model-1";

export const modelVersion = 2;

const savedStageSchema = v.object({ ...format1.stage.entries });

export const modelSchema = v.object({
  ...v.omit(format1.model, ["stages"]).entries,
  version: v.literal(modelVersion),
  settings: savedSettingsSchema,
  notes: notesSchema,
  tuning: v.array(stageSchema),
  /** Not `stages`, as in format 1: a script written for that format must fail here, and never misread. */
  classifier: v.array(savedStageSchema),
});

export type SavedModel = v.InferOutput<typeof modelSchema>;
export type SavedStage = v.InferOutput<typeof savedStageSchema>;
export type OperatingPoint = v.InferOutput<typeof format1.operatingPoint>;
export type Calibration = v.InferOutput<typeof format1.calibration>;
