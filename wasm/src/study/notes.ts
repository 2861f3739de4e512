import type { Counts } from "../core/types";
import type { Note } from "../errors";
import { joined, withThousands } from "../read/wording";

/** What happened while one method was tuned and fitted. */
export interface Fitting {
  key: string;
  counts: Counts;
  /** For each search, whether its choice lay on the grid's edge. */
  onEdge: boolean[];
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
    say: (who) => `Cells that provably could not win were skipped, which changes no choice: ${who}.`,
  },
];

export function fittingNotes(fittings: Fitting[]): Note[] {
  const notes = countNotes.flatMap(({ code, count, of, say }) => {
    const who = fittings
      .filter(({ counts }) => counts[count] > 0)
      .map(
        ({ key, counts }) =>
          `${withThousands(counts[count])}${of ? ` of ${withThousands(counts[of])}` : ""} for ${key}`,
      );
    return who.length > 0 ? [{ code, message: say(who.join(", ")) }] : [];
  });
  const atEdge = fittings.filter(({ onEdge }) => 2 * onEdge.filter(Boolean).length >= onEdge.length);
  if (atEdge.length > 0) {
    notes.push({
      code: "grid-edge",
      message: `At least half of the choices for ${joined(atEdge.map(({ key }) => key))} lie on the edge of the grid. A wider grid may do better.`,
    });
  }
  return notes;
}

export function quickRunNotes(trainRows: number, maxTrain = Infinity): Note[] {
  if (trainRows <= maxTrain) return [];
  const message = `Quick run: training used at most ${withThousands(maxTrain)} of ${withThousands(trainRows)} rows, rare ones first, so a full run may score differently. No test row was dropped.`;
  return [{ code: "quick-run", message }];
}
