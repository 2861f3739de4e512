import { version } from "../../../package.json";
import type { Round, Study, Trained } from "../core/types";
import type { Settings } from "../options/schema";
import type { Candidate } from "../options/candidates";
import { effectsReport } from "./effects";
import { fittingNotes, quickRunNotes } from "./notes";
import { fewEventsNotes } from "./trust-notes";
import type { Prepared } from "./prepare";
import { withFewerVectors } from "./reduction";
import { stageReport } from "./stages";
import type { Context } from "./context";
import { sealModel } from "../model/file";
import { modelVersion, type SavedModel } from "../model/schema";
import { savedStage } from "./saved-stages";
import { withUsedLevels } from "./used-levels";

export interface FitTask extends Pick<Prepared, "description" | "schema" | "targetColumn"> {
  candidate: Candidate;
  settings: Settings;
  truth: Int32Array;
  /** The rounds of the search that workers have shared. */
  done: Round[];
  /** The most vectors that the model may have. */
  vectors?: number;
}

/** Tunes on all rows, fits, and calibrates on the search's out-of-fold scores. */
export function fitModel(study: Study, task: FitTask, { core, progress }: Context): SavedModel {
  const { description, settings, truth } = task;
  const { method, kernel } = task.candidate;
  const fold = { repeat: 0, fold: 0, method, kernel };
  // Measuring a reduction takes about as long as the training.
  const share = task.vectors ? 0.5 : 1;
  const {
    model: full,
    tuning,
    counts,
    outOfFold,
  } = study.trainAfter(fold, task.done, (done) => progress(share * done)) as Trained;
  const { model, notes, ...reduction } = task.vectors
    ? withFewerVectors(study, fold, full, task.vectors, {
        core,
        progress: (done) => progress(share + share * done),
      })
    : { model: full, notes: [] };
  const labels = description.classes.map(({ label }) => label);
  const scored = [outOfFold.scores, outOfFold.rows.map((row) => truth[row]), outOfFold.weights] as const;
  const twoClasses = labels.length === 2;
  return sealModel({
    format: "kernel-smote/model",
    version: modelVersion,
    software: version,
    threshold: model.threshold,
    name: description.name,
    rows: description.rows,
    method,
    kernel,
    settings,
    classes: description.classes,
    target: task.targetColumn,
    notes: [
      ...quickRunNotes(description.rows, settings.maxTrain),
      ...description.notes,
      ...fewEventsNotes(description),
      ...fittingNotes([{ ...task.candidate, counts, searches: tuning }], settings),
      ...notes,
    ],
    ...reduction,
    tuning: tuning.map((stage) => stageReport(stage, labels)),
    ...effectsReport(core, [tuning[0]], task.schema),
    operatingPoints: twoClasses ? core.operatingPoints(...scored, model.threshold) : [],
    calibration: twoClasses ? core.calibrate(...scored) : null,
    ...withUsedLevels(task.schema, model.stages.map(savedStage), core.typicalRow(study)),
  });
}
