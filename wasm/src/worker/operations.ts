import type {
  CoreExploration,
  CoreSettings,
  ExploreRequest,
  FoldResult,
  FoldTask,
  Round,
  Share,
  Study,
} from "../core/types";
import { fitModel, type FitTask } from "./fit";
import type { SavedModel } from "../model/schema";
import { readBatches } from "./row-batches";
import { evaluatePredictions, openModel, scoreBatch } from "./scoring";
import type { Ranking } from "../report/schema";
import { summarise } from "./dataset-report";
import type { FoldOutcome } from "./method-report";
import type { Folds } from "../report/folds";
import type { Plan } from "./plan";
import { inspect, prepare, read } from "./prepare";
import { type Blocks, rankAndTest } from "./ranking";
import { readScores } from "./read-scores";
import { resample } from "./resample";
import type { Dataset } from "../dataset/types";
import type { Context } from "./context";

/** What the tasks of one data set share. */
export interface StudyData {
  dataset: Dataset;
  settings: CoreSettings;
}

/** A task, and its rounds so far. */
interface Resumed {
  task: FoldTask;
  done: Round[];
}

function study({ core, shared }: Context): Study {
  return shared(({ dataset, settings }: StudyData) => new core.Study(dataset, settings));
}

/** Everything that a worker can be asked to do. `Call.run` takes its types from here. */
export const operations = {
  read,
  inspect,
  prepare,
  summarise,
  readScores,
  resample,
  openModel,
  readBatches,
  scoreBatch,
  evaluatePredictions,

  evaluate: (tasks: FoldTask[], context: Context): FoldOutcome[] => {
    const results = study(context).evaluate(tasks, context.progress) as FoldResult[];
    return results.map((result, index) => ({ ...tasks[index], ...result }));
  },

  runShare: ({ task, done, share }: Resumed & { share: Share }, context: Context): Round =>
    study(context).runShare(task, done, share, context.progress),

  evaluateAfter: ({ task, done }: Resumed, context: Context): FoldOutcome => ({
    ...task,
    ...(study(context).evaluateAfter(task, done, context.progress) as FoldResult),
  }),

  rank: (tables: Blocks[], { core }: Context): Ranking[] => tables.map((blocks) => rankAndTest(core, blocks)),

  combineP: (p: number[], { core }: Context): number => core.combineP(Float64Array.from(p)),

  splits: ({ folds, repeats }: Plan, context: Context): Folds["splits"] =>
    Array.from({ length: folds * repeats }, (_, index) => {
      const [repeat, fold] = [Math.floor(index / folds), index % folds];
      return {
        repeat: repeat + 1,
        fold: fold + 1,
        ...context.core.outerPartition(study(context), repeat, fold),
      };
    }),

  train: (task: FitTask, context: Context): SavedModel => fitModel(study(context), task, context),

  importance: (task: FoldTask, context: Context): Float64Array =>
    study(context).importance(task, context.progress),

  summariseColumns: (rows: Float64Array[], { core }: Context): { mean: number; sd: number }[] =>
    Array.from(rows[0], (_, column) => core.summarise(Float64Array.from(rows, (row) => row[column]))),

  explore: (parameters: ExploreRequest, context: Context): CoreExploration =>
    study(context).explore(parameters) as CoreExploration,
};

export type Operations = typeof operations;
