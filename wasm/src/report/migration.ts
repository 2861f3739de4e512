// Format 1 to format 2. A migrated report says what release 0.1.0 did, whatever today's defaults are.
import type { Note } from "../errors";
import type { Settings } from "../options/schema";
import type * as format1 from "../saved/report-1";
import type { DatasetReport, MethodReport, Report, StageReport } from "./schema";

const noteRanks = new Map<string, Note["rank"]>([
  ["perfect-predictor", "headline"],
  ["quick-run", "caveat"],
]);

export function migrateNotes(notes: format1.Notes): Note[] {
  return notes.map((note) => (noteRanks.has(note.code) ? { ...note, rank: noteRanks.get(note.code) } : note));
}

export function migrateSettings(settings: format1.Settings): Settings {
  return { ...settings, scaling: "standard", search: "full" } as Settings;
}

const symbols = { c: "C", nu: "ν", method: "Method", gamma: "γ", degree: "Degree", coef0: "r" };

/** Format 1 has four fields for a cell, of which `c` may hold ν. */
export function withParameters<Cell extends Pick<StageReport, "c" | "gamma" | "degree" | "coef0">>(
  cell: Cell,
  cost: "c" | "nu",
  more: StageReport["parameters"] = {},
): Cell & Pick<StageReport, "parameters"> {
  const { c, gamma, degree, coef0 } = cell;
  const given = Object.entries({ [cost]: c, gamma, degree, coef0, ...more }).filter(
    ([, value]) => value !== null,
  );
  return { ...cell, parameters: Object.fromEntries(given) as StageReport["parameters"] };
}

function migrateMethod(method: format1.Method): MethodReport {
  const { cost } = method;
  const blended = method.grid.some((cell) => cell.method !== method.method);
  const grid = method.grid.map((cell) => withParameters(cell, cost, blended ? { method: cell.method } : {}));
  return {
    ...method,
    axes: Object.entries(symbols).flatMap(([name, symbol]) =>
      name in (grid.at(0)?.parameters ?? {}) ? [{ name, symbol }] : [],
    ),
    grid,
    folds: method.folds.map(({ stages, ...fold }) => ({
      ...withParameters(fold, cost),
      ...(stages && { stages: stages.map((stage) => withParameters(stage, cost)) }),
    })),
  };
}

/** Format 1 has the classes in its options, and the counts in its notes. */
function selectionOf({ options, notes }: format1.Dataset): DatasetReport["selection"] {
  const labels = (option: string): string[] => [options[option] ?? []].flat().map(String);
  const rows = (code: string): number =>
    Number(/\d+/.exec(notes.find((note) => note.code === code)?.message.replaceAll(",", "") ?? "")?.[0] ?? 0);
  return {
    droppedClasses: labels("dropClasses"),
    mergedClasses: [labels("mergeClasses")].filter(({ length }) => length > 1),
    droppedRows: rows("classes-dropped"),
    unlabelledRows: rows("unlabelled-rows"),
    otherRows: 0,
  };
}

function migrateDataset(dataset: format1.Dataset): DatasetReport {
  return {
    ...dataset,
    selection: selectionOf(dataset),
    curvesFrom: "ranks",
    testedOn: "folds",
    methods: Object.fromEntries(
      Object.entries(dataset.methods).map(([key, method]) => [key, migrateMethod(method)]),
    ),
    notes: migrateNotes(dataset.notes),
  };
}

export function migrateReport(report: format1.Report): Report {
  return {
    ...report,
    version: 2,
    settings: report.settings && migrateSettings(report.settings),
    datasets: report.datasets.map(migrateDataset),
  };
}
