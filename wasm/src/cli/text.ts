import type { Note } from "../errors";
import { joined, plural, quoted, withThousands } from "../text/wording";
import type { DatasetReport, Report } from "../report/schema";
import { effectsTables, leadingEffects } from "../report/effects-table";
import { kernelsUsed, unfinishedSentences } from "../report/scope";
import { mainMetric } from "../report/standing";
import { overviewTable, recallsTable, type ResultTable, resultTables } from "../report/tables";
import { verdict } from "../report/verdict";

const marks = { best: " *", second: " +" };

export function tableLines({ title, caption, header, rows }: ResultTable): string[] {
  const hasMarks = rows.flat().some(({ mark }) => mark);
  const gap = hasMarks ? "  " : "";
  const texts = [
    header.map((text) => text + gap),
    ...rows.map((row) => row.map(({ text, mark }) => text + (mark ? marks[mark] : gap))),
  ];
  const widths = header.map((_, column) =>
    texts.reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const line = (row: string[]): string =>
    row
      .map((text, column) => (column === 0 ? text.padEnd(widths[0]) : text.padStart(widths[column])))
      .join("  ")
      .trimEnd();
  return ["", title, ...texts.map(line), hasMarks ? `${caption} * best, + second.` : caption];
}

export function noteLines(notes: Note[], name?: string): string[] {
  return notes.map(({ message }) => `note: ${name === undefined ? "" : `${name}: `}${message}`);
}

export function dataLine({
  name,
  sheet,
  rows,
  target,
  classes,
}: Pick<DatasetReport, "name" | "sheet" | "rows" | "target" | "classes">): string {
  const balance =
    classes.length === 2
      ? `positive ${quoted(classes[1].label)} (${withThousands(classes[1].count)})`
      : `${classes.length} classes`;
  const place = sheet === undefined ? "" : `sheet ${quoted(sheet)}; `;
  return `${name}: ${place}${plural(rows, "row")}; target ${quoted(target)}; ${balance}`;
}

const mostNamedColumns = 60;

export function columnsLine(names: string[]): string {
  return `  ${plural(names.length, "column")} used: ${joined(names.map(quoted), "and", mostNamedColumns)}`;
}

function datasetLines(dataset: DatasetReport): string[] {
  const used = dataset.columns.filter(({ role }) => role === "number" || role === "category");
  return [[dataLine(dataset), ...kernelsUsed(dataset)].join("; "), columnsLine(used.map(({ name }) => name))];
}

export function reportLines(report: Report): string[] {
  const { datasets } = report;
  const others = (["acc", "gm", "ms"] as const).filter((metric) => metric !== mainMetric(report));
  const tables = resultTables(report);
  if (datasets.length > 1) tables.splice(1, 0, ...others.map((metric) => overviewTable(report, metric)));
  else tables.push(...datasets.filter(({ classes }) => classes.length > 2).map(recallsTable));
  if (datasets.length === 1) tables.push(...effectsTables(datasets[0], leadingEffects));
  return [
    ...datasets.flatMap(datasetLines),
    ...(datasets.length > 0 ? [""] : []),
    ...unfinishedSentences(report),
    ...verdict(report),
    ...tables.flatMap(tableLines),
  ];
}
