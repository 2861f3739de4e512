// What a heading says about a column. The core's tests of content come first: these only tip what they leave open.
import type { ColumnHints } from "../../generated/core.js";
import type { Survey } from "./survey";

const individual =
  "patient|subject|subj|participant|person|respondent|animal|mouse|donor|customer|client|user";
const item = "record|case|sample|specimen|study|serial|account|order|invoice|ticket|encounter";
const suffix = "id|no|nr|nbr|num|number|code|key|name|#";
const individualName = new RegExp(`^((${individual}) ?(${suffix})?|(pat|pt) ?(${suffix})|mrn|pid|usubjid)$`);
const identifierName = new RegExp(
  `(^| )(id|uu?id|guid|identifier)$|^id |^(${item}) ?(${suffix})$|^(seqn|ssn|(first |last |full |sur|file ?)?name)$`,
);
const indexName = /^(unnamed 0|row ?(names?|id|no|number))$/;
const numberedName =
  /(^| )(no|nbr|num|code|key|ref|reference|obs|row|idx|serial)$|(nr|numb?m?er|#)$|^(index|n|n[uú]m[eé]ro.*)$/;
const quantityWord =
  /(^| )(age|years?|months?|weeks?|days?|hours?|minutes|seconds|ms|time|timestamp|date|duration|income|salary|wage|price|cost|amount|balance|revenue|sales|value|total|count|size|area|weight|height|length|distance|volume|dose|score|population|mileage|kg|g|mg|cm|mm|km|usd|eur)( |$)/;

export function namesIndividuals(survey: Survey, column: number): boolean {
  return individualName.test(survey.words(column));
}

export function namesIdentifier(survey: Survey, column: number): boolean {
  return namesIndividuals(survey, column) || identifierName.test(survey.words(column));
}

/** Whether it is headed as pandas and R head the index that they write. */
export function namesIndex(survey: Survey, column: number): boolean {
  const words = survey.words(column);
  return indexName.test(words) || (words === "" && column === 0 && survey.table.dialect.header);
}

export function hintsOf(survey: Survey, column: number): ColumnHints {
  const { columns } = survey.table;
  const words = survey.words(column);
  const stem = (at: number): string | undefined => columns.at(at)?.name.replace(/\d+$/, "");
  const numbered = numberedName.test(words);
  // "Sales order no" is numbered, and "week no" is a time.
  const isCounted = numbered && !/^(year|month|week|day|hour)/.test(words);
  return {
    numbered,
    quantity: !isCounted && (quantityWord.test(words) || /\w\s*[([].+[)\]]$/.test(columns[column].name)),
    // The first of x1, x2, x3 is a measurement like the others.
    leading: column === 0 && !(/\d$/.test(words) && stem(0) === stem(1)),
    text: survey.isText(column),
    columns: columns.length,
  };
}
