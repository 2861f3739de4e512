import type { Core, StageTuning } from "../core/types";
import type { FeatureColumn } from "../dataset/types";
import type { EffectsReport } from "../report/effects-schema";

/** Enough for any table that a person reads column by column. */
const mostEntries = 100;
/** The core's level for a column's gaps. */
const gap = -2;

/** What some fits say about the columns, by name. Nothing for a method that says nothing. */
export function effectsReport(
  core: Core,
  tunings: StageTuning[],
  schema: FeatureColumn[],
): { effects?: EffectsReport } {
  const fits = tunings.map(({ effects }) => effects);
  const kind = fits[0].kind as EffectsReport["kind"] | "";
  if (kind === "") return {};
  const entries = core
    .summariseEffects(fits, mostEntries)
    .map(({ column, level, against, step, ...figures }) => {
      const feature = schema[column];
      return {
        column: feature.name,
        ...(feature.type === "category" &&
          level >= 0 && { level: feature.levels[level], against: feature.levels[against] }),
        ...(feature.type === "yes-no" && step === 1 && { level: "yes", against: "no" }),
        ...(level === gap && { missing: true }),
        ...(step > 0 && { step }),
        ...figures,
      };
    });
  return { effects: { kind, entries } };
}
