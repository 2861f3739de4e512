import { concatenate } from "../concatenate";
import type { Roles } from "./roles";
import { copyNotes, giveawayNotes, type Place, type Screen, wildNotes } from "./screening";
import { checkOrder } from "./splits";
import type { Survey } from "./survey";
import { type TestFile, withTestFile } from "./test-file";
import { driftNotes, timeCandidates, timesOf } from "./times";
import type { PreparedDataset } from "./types";

/** Adds any test file, keeps copies together, and notes whatever else would flatter a validation. */
export function safeguard(
  core: Screen,
  survey: Survey,
  roles: Roles,
  prepared: PreparedDataset,
  test?: TestFile,
): PreparedDataset {
  const { description, schema, sourceRows } = prepared;
  const {
    dataset,
    rows: testRows,
    notes = [],
  } = test
    ? withTestFile(core, { ...prepared, survey, roles }, test)
    : { dataset: prepared.dataset, rows: undefined };
  const place: Place = (row) =>
    test && testRows && row >= sourceRows.length
      ? `line ${test.table.lines[testRows[row - sourceRows.length]]} of the test file`
      : `line ${survey.table.lines[sourceRows[row]]}`;
  checkOrder(dataset, place);

  const isRandom = dataset.folds.length === 0 && dataset.times.length === 0;
  const orders = isRandom ? timeCandidates(survey, roles.columns) : [];
  const screening = core.screen(
    dataset,
    concatenate(
      Float64Array,
      orders.map((column) => timesOf(survey, column, sourceRows)),
    ),
  );
  description.notes.push(
    ...giveawayNotes(screening.giveaways, schema),
    ...copyNotes(screening, dataset, place, !roles.ungrouped),
    ...notes,
    ...driftNotes(
      screening.drifts,
      orders.map((column) => roles.columns[column].name),
      description.classes,
      schema,
    ),
    ...wildNotes(screening.wildValues, dataset, schema, place),
  );
  const groups = roles.ungrouped || screening.groups.length === 0 ? dataset.groups : screening.groups;
  return { ...prepared, dataset: { ...dataset, groups }, testRows };
}
