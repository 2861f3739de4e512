import { catalogue } from "../catalogue";
import type { Counts, StageTuning } from "../core/types";
import type { Note } from "../errors";
import { defaultSettings, type Settings } from "../options/schema";
import { joined, withThousands } from "../text/wording";
import { axesOf, noKernel, type Candidate } from "../options/candidates";

/** What happened while one method was tuned and fitted. */
export interface Fitting extends Candidate {
  counts: Counts;
  searches: StageTuning[];
}

const countNotes: { code: string; count: keyof Counts; of?: keyof Counts; say: (who: string) => string }[] = [
  {
    code: "no-danger-rows",
    count: "noDangerSamplings",
    of: "samplings",
    say: (who) => `Samplings that found no rare row in danger used all rare rows instead: ${who}.`,
  },
  {
    code: "few-neighbours",
    count: "fewNeighbourSamplings",
    of: "samplings",
    say: (who) => `Samplings with too few rows used fewer neighbours than asked for: ${who}.`,
  },
  {
    code: "capped-fits",
    count: "cappedFits",
    of: "fits",
    say: (who) => `Fits that reached the solver's step limit were used as they stood: ${who}.`,
  },
  {
    code: "inseparable-cells",
    count: "inseparableCells",
    say: (who) => `Hard-margin cells that could not separate the classes were left out: ${who}.`,
  },
  {
    code: "skipped-cells",
    count: "skippedCells",
    say: (who) =>
      `Cells that could not win were skipped, which moves other fits only within the solver's tolerance: ${who}.`,
  },
];

/** The core extends a kernel's own grid for a very wide table. */
function wideGridNotes(fittings: Fitting[]): Note[] {
  const leastGamma = (axes: { name: string; values: ArrayLike<number> }[]): number =>
    axes.find(({ name }) => name === "gamma")?.values[0] ?? Infinity;
  const extended = fittings.filter(
    (fitting) => leastGamma(fitting.searches[0].axes) < leastGamma(axesOf(fitting)),
  );
  if (extended.length === 0) return [];
  const least = Math.min(...extended.map(({ searches }) => leastGamma(searches[0].axes)));
  const message = `So many features need a small γ, so the search went below the usual grid, down to ${least}.`;
  return [{ code: "wide-grid", message }];
}

/** The approximations that a large table gets, by name. */
function largeTableNotes(fittings: Fitting[]): Note[] {
  const remedy = "Set search to full to do without.";
  const raced = fittings.filter(({ searches }) => searches.some(({ raceRows }) => raceRows.length > 0));
  const lowRank = fittings.flatMap(({ key, searches }) => {
    const most = Math.max(...searches.map(({ landmarks }) => landmarks));
    return most > 0 ? [`${withThousands(most)} for ${key}`] : [];
  });
  const notes: Note[] = [];
  if (raced.length > 0) {
    const heats =
      raced[0].searches.map(({ raceRows }) => [...raceRows]).find(({ length }) => length > 0) ?? [];
    const message = `The search was a race for ${joined(raced.map(({ key }) => key))}: cells were tried on about ${heats.map(withThousands).join(", then ")} rows, and the winner was refitted on all training rows. ${remedy}`;
    notes.push({ code: "race", message });
  }
  if (lowRank.length > 0) {
    const thins = fittings.some(({ method, searches }) => method === "adaptive" && searches[0].landmarks > 0);
    const thinning = thins
      ? " adaptive scored every row, and fitted a weighted sample that favours the hard ones."
      : "";
    const message = `Large fits were of low rank. They used every training row, through its kernel values against some landmark rows: ${lowRank.join(", ")}.${thinning}`;
    notes.push({ code: "low-rank", message });
  }
  return notes;
}

/** Settings of the soft-margin SVMs that were given where no method could heed them. */
function unheededNotes(fittings: Fitting[], settings: Settings): Note[] {
  const given = (["kernel", "c", "gamma", "degree", "coef0"] as const).filter(
    (key) => String(settings[key]) !== String(defaultSettings[key]),
  );
  if (given.length === 0 || fittings.some(({ kernel }) => kernel !== noKernel)) return [];
  const message = `${joined(given.map((key) => `--${key}`))} had no effect on ${joined(fittings.map(({ key }) => key))}. To use a kernel or a grid, name an SVM such as weighted or bks as the method.`;
  return [{ code: "unheeded-settings", rank: "caveat", message }];
}

export function countedNotes(fittings: Pick<Fitting, "key" | "counts">[]): Note[] {
  return countNotes.flatMap(({ code, count, of, say }) => {
    const who = fittings
      .filter(({ counts }) => counts[count] > 0)
      .map(
        ({ key, counts }) =>
          `${withThousands(counts[count])}${of ? ` of ${withThousands(counts[of])}` : ""} for ${key}`,
      );
    return who.length > 0 ? [{ code, message: say(who.join(", ")) }] : [];
  });
}

/** Where `joint` and `preselect` were asked for, and did not apply. */
function schemeNotes(fittings: Fitting[], { multiclass, preselect }: Settings): Note[] {
  const lacking = (feature: "joint" | "takesKernel"): string =>
    joined(
      fittings.flatMap(({ key, method }) =>
        catalogue.methods.some((entry) => entry.name === method && entry[feature]) ? [] : key,
      ),
    );
  const notes: Note[] = [];
  if (multiclass === "joint" && fittings[0].searches[0].outcomes.length > 2 && lacking("joint")) {
    const message = `Having no joint form, ${lacking("joint")} set each class against the rest.`;
    notes.push({ code: "not-joint", rank: "caveat", message });
  }
  if (preselect && fittings.some(({ kernel }) => kernel !== noKernel)) {
    const whole = lacking("takesKernel") && `, while ${lacking("takesKernel")} used all rows`;
    const message = `Only the rare rows and the rows near another class were trained on${whole}.`;
    notes.push({ code: "preselected", rank: "caveat", message });
  }
  return notes;
}

export function fittingNotes(fittings: Fitting[], settings: Settings): Note[] {
  const notes = [...countedNotes(fittings), ...schemeNotes(fittings, settings)];
  notes.push(...largeTableNotes(fittings), ...unheededNotes(fittings, settings));
  const atEdge = fittings.flatMap(({ key, searches }) => {
    // No wider grid can beat a perfect score.
    const count = searches.filter(({ onEdge, scores, chosen }) => onEdge && scores[chosen[0]] !== 1).length;
    return 2 * count >= searches.length ? [`${count} of ${searches.length} for ${key}`] : [];
  });
  if (atEdge.length > 0) {
    const message = `Searches chose values on the edge of the grid, so a wider one may do better: ${atEdge.join(", ")}.`;
    notes.push({ code: "grid-edge", message });
  }
  return settings.gamma ? notes : [...notes, ...wideGridNotes(fittings)];
}

export function quickRunNotes(trainRows: number, maxTrain = Infinity): Note[] {
  if (trainRows <= maxTrain) return [];
  const message = `Quick run: training used at most ${withThousands(maxTrain)} of ${withThousands(trainRows)} rows, at the classes' own shares, so a full run may score differently. No test row was dropped.`;
  return [{ code: "quick-run", rank: "caveat", message }];
}
