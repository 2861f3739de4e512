import { catalogue } from "../catalogue";
import type { Note } from "../errors";
import { plural, quoted } from "../text/wording";
import { ColumnFinder } from "./names";
import type { Survey } from "./survey";
import { categoryReading, numberReading } from "./training-reading";
import type { FeatureColumn, Role } from "./types";

/** How a column is to be read. Adds what the user should know to `notes`. */
export function featureColumn(survey: Survey, column: number, role: Role, notes: Note[]): FeatureColumn {
  const { name, type, notes: cellNotes = [] } = survey.table.columns[column];
  const isAnswer = (role === "category" || type === "text") && survey.categories(column).yesNo;
  if (isAnswer) return { name, type: "yes-no" };
  if (role === "number") {
    notes.push(...cellNotes);
    return { name, type: type === "date" ? "date" : "number" };
  }

  const { levels } = survey.categories(column);
  // In a column that holds a tick or nothing, nothing is an answer.
  if (levels.length === 1) return { name, type: "category", levels: ["", levels[0].label] };
  const words = levels.filter(({ key }) => Number.isNaN(Number(key)));
  if (type === "text" && words.length > 0 && words.length < levels.length / 2) {
    notes.push({
      code: "mixed-column",
      message: `Column ${quoted(name)} mixes numbers with words such as ${quoted(words[0].label)}, so it is used as categories. List it under numbers to treat the words as missing.`,
    });
  }
  // The core picks them in each split, so that held-out rows have no say.
  const { mostLevels } = catalogue;
  if (levels.length > mostLevels) {
    notes.push({
      code: "rare-levels",
      message: `Column ${quoted(name)} has ${plural(levels.length, "value")}. The ${mostLevels} commonest in the training rows are kept, and the rest count as one.`,
    });
  }
  return {
    name,
    type: "category",
    levels: levels.map(({ label }) => label),
  };
}

/** Adds what a model must remember of each column, to read new rows as it read these. */
export function withReadings(survey: Survey, schema: FeatureColumn[]): FeatureColumn[] {
  const { table } = survey;
  const finder = new ColumnFinder(table);
  return schema.map((feature) => {
    const column = finder.named(feature.name);
    const reading =
      feature.type === "number" || feature.type === "date"
        ? numberReading(table, column)
        : categoryReading(table, column, survey.categories(column));
    if (finder.twinOf(column) >= 0) reading.doubled = true;
    return { ...feature, reading };
  });
}
