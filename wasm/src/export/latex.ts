import { meanAndSpread, type ResultTable, type TableCell } from "../report/cells";
import { columnBlocks } from "../report/column-blocks";
import { uniqueName } from "../text/unique-name";
import { latexText } from "./latex-text";
import { fullCaption } from "./tables";

/** What a small table can hold on an article's page: characters across, counting the gaps, and lines down. */
const PAGE = { characters: 80, columnGap: 1.75, lines: 38 };
/** In characters. A longer name or heading goes on to another line. */
const LONGEST = { name: 30, heading: 12 };
/** LaTeX fails when too many floats wait for a place, and older releases hold only 18. */
const MOST_WAITING = 16;
/** A last resort, for a narrow page or wide letters. */
const SHRINK_TO_FIT = String.raw`\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}`;
const EMPHASIS = { best: "\\textbf", second: "\\textit" };
const OTHER_LETTERS = String.raw`% Some letters may need \usepackage[T1]{fontenc}, or XeLaTeX or LuaLaTeX with a font that has them`;

/** Breaks between words, and inside one only if no name's line could hold it. */
function wrap(text: string, longest: number): string {
  const line = new RegExp(String.raw`\S.{0,${longest - 1}}(?<=\S)(?!\S)|\S{1,${LONGEST.name}}`, "gu");
  return text.match(line)?.join("\n") ?? "";
}

const linesOf = (text: string): string[] => text.split("\n");
const heightOf = (cells: TableCell[]): number => Math.max(...cells.map(({ text }) => linesOf(text).length));

/** Rows of several lines need a gap between them. */
const isSpaced = ({ rows }: ResultTable): boolean => rows.some((cells) => heightOf(cells) > 1);

/** The table with newlines where its cells break. */
function withBreaks(table: ResultTable, scoreText: (cell: TableCell) => string): ResultTable {
  return {
    ...table,
    header: table.header.map((text, column) => wrap(text, column === 0 ? LONGEST.name : LONGEST.heading)),
    rows: table.rows.map((cells) =>
      cells.map((cell, column) => ({
        ...cell,
        text: column === 0 ? wrap(cell.text, LONGEST.name) : scoreText(cell),
      })),
    ),
  };
}

function blocksOf(table: ResultTable): ResultTable[] {
  const widths = table.header.map((heading, column) =>
    [heading, ...table.rows.map((cells) => cells[column].text)]
      .flatMap(linesOf)
      .reduce((most, { length }) => Math.max(most, length + PAGE.columnGap), 0),
  );
  return columnBlocks(
    table,
    (columns) => columns.reduce((sum, column) => sum + widths[column], widths[0]) <= PAGE.characters,
  );
}

function pagesOf(table: ResultTable): ResultTable[] {
  const pages: TableCell[][][] = [];
  const gap = isSpaced(table) ? 0.5 : 0;
  let room = 0;
  for (const cells of table.rows) {
    if (room < heightOf(cells)) {
      pages.push([]);
      room = PAGE.lines;
    }
    pages[pages.length - 1].push(cells);
    room -= heightOf(cells) + gap;
  }
  const summary = table.rows[table.summaryRow ?? Infinity];
  return pages.map((rows) => ({ ...table, rows, summaryRow: rows.indexOf(summary) }));
}

/** Cuts a table into parts that fit a page at a readable size. Spreads go under their means if that makes fewer. */
function partsOf(table: ResultTable): ResultTable[] {
  const beside = blocksOf(withBreaks(table, ({ text }) => text));
  const below = blocksOf(withBreaks(table, (cell) => meanAndSpread(cell).join("\n")));
  return (below.length < beside.length ? below : beside).flatMap(pagesOf);
}

function stacked(text: string, column: number, baseline: "t" | "b"): string {
  const lines = linesOf(text).map(latexText);
  if (lines.length === 1) return lines[0];
  return `\\begin{tabular}[${baseline}]{@{}${column === 0 ? "l" : "r"}@{}}${lines.join("\\\\")}\\end{tabular}`;
}

function cellText({ text, mark }: TableCell, column: number): string {
  // The first column holds names, whose hyphens stay hyphens.
  const written = stacked(column === 0 ? text : text.replace(/(?<=^|[ (]|\de)-(?=\d)/g, "−"), column, "t");
  return mark ? `${EMPHASIS[mark]}{${written}}` : written;
}

function float(table: ResultTable, caption: string, label: string): string {
  const { header, rows, summaryRow } = table;
  const line = (cells: string[]): string => `    ${cells.join(" & ")} \\\\`;
  const gap = isSpaced(table) ? ["    \\addlinespace"] : [];
  return [
    "\\begin{table}[htbp]",
    "  \\centering",
    `  \\caption{${latexText(caption)}}`,
    `  \\label{${label}}`,
    "  \\smallskip\\small\\setlength{\\tabcolsep}{4pt}",
    `  ${SHRINK_TO_FIT}{%`,
    `  \\begin{tabular}{l${"r".repeat(header.length - 1)}}`,
    "    \\toprule",
    line(header.map((text, column) => stacked(text, column, "b"))),
    ...rows.flatMap((cells, row) => [
      ...(row === 0 || row === summaryRow ? ["    \\midrule"] : gap),
      line(cells.map(cellText)),
    ]),
    "    \\bottomrule",
    "  \\end{tabular}}",
    "\\end{table}",
    "",
  ].join("\n");
}

export function tablesAsLatex(tables: ResultTable[]): string {
  const labels: string[] = [];
  const floats = tables.flatMap((table) => {
    const words = table.title.toLowerCase().match(/[a-z\d]+/g) ?? [table.id];
    return partsOf(table).map((part, index, { length }) => {
      const label = uniqueName(`tab:${words.join("-")}`, labels);
      labels.push(label);
      const place = length > 1 ? ` (part ${index + 1} of ${length})` : "";
      return float(part, `${table.title}${place}. ${fullCaption(table)}`, label);
    });
  });
  const body = floats
    .map((text, index) => (index > 0 && index % MOST_WAITING === 0 ? `\\clearpage\n${text}` : text))
    .join("\n");
  return [
    "% Needs \\usepackage{booktabs,graphicx}",
    ...(/[^\n -~–]/.test(body) ? [OTHER_LETTERS] : []),
    body,
  ].join("\n");
}
