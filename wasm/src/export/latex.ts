import type { ResultTable, TableCell } from "../report/cells";
import { columnBlocks } from "../report/column-blocks";
import { uniqueName } from "../text/unique-name";
import { fullCaption } from "./tables";

/** LaTeX's own special characters, and the symbols in our tables that pdfLaTeX cannot read. */
const ESCAPES = new Map([
  ...Array.from("#$%&_{}", (special): [string, string] => [special, `\\${special}`]),
  // After a row's closing \\, a bare [ or * would be read as its argument.
  ...Array.from("[]*", (special): [string, string] => [special, `{${special}}`]),
  ...Object.entries({
    "\\": "\\textbackslash{}",
    "^": "\\textasciicircum{}",
    "~": "\\textasciitilde{}",
    "`": "\\textasciigrave{}",
    "<": "\\textless{}",
    ">": "\\textgreater{}",
    "|": "\\textbar{}",
    "±": "$\\pm$",
    "−": "$-$",
    "×": "$\\times$",
    "≤": "$\\le$",
    "≥": "$\\ge$",
    "∞": "$\\infty$",
    "²": "$^2$",
    α: "$\\alpha$",
    γ: "$\\gamma$",
    ν: "$\\nu$",
    χ: "$\\chi$",
  }),
]);

export function latexText(text: string): string {
  const letters = Array.from(text.replace(/[\s\p{Cc}]+/gu, " "));
  // Two hyphens would join into a dash.
  return letters
    .map((letter) => ESCAPES.get(letter) ?? letter)
    .join("")
    .replace(/-(?=-)/g, "-{}");
}

/** What a small table can hold on an article's page: characters across, counting the gaps, and rows down. */
const PAGE = { characters: 76, columnGap: 2.5, rows: 40 };
/** A last resort, for very long names. */
const SHRINK_TO_FIT = String.raw`\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}`;
const EMPHASIS = { best: "\\textbf", second: "\\textit" };

function cellText({ text, mark }: TableCell, column: number): string {
  // The first column holds names, whose hyphens stay hyphens.
  const written = latexText(column === 0 ? text : text.replace(/(?<=^|[ (]|\de)-(?=\d)/g, "−"));
  return mark ? `${EMPHASIS[mark]}{${written}}` : written;
}

/** Cuts a table into parts that fit a page at a readable size. */
function partsOf(table: ResultTable): ResultTable[] {
  const widthOf = (column: number): number =>
    PAGE.columnGap +
    Math.max(table.header[column].length, ...table.rows.map((cells) => cells[column].text.length));
  const fits = (columns: number[]): boolean =>
    columns.reduce((sum, column) => sum + widthOf(column), Math.min(widthOf(0), PAGE.characters / 2)) <=
    PAGE.characters;
  return columnBlocks(table, fits).flatMap((block) =>
    Array.from({ length: Math.ceil(block.rows.length / PAGE.rows) }, (_, page) => ({
      ...block,
      rows: block.rows.slice(page * PAGE.rows, (page + 1) * PAGE.rows),
    })),
  );
}

function float({ header, rows }: ResultTable, caption: string, label: string): string {
  const line = (cells: string[]): string => `    ${cells.join(" & ")} \\\\`;
  return [
    "\\begin{table}[htbp]",
    "  \\centering",
    `  \\caption{${latexText(caption)}}`,
    `  \\label{${label}}`,
    "  \\smallskip\\small",
    `  ${SHRINK_TO_FIT}{%`,
    `  \\begin{tabular}{l${"r".repeat(header.length - 1)}}`,
    "    \\toprule",
    line(header.map(latexText)),
    "    \\midrule",
    ...rows.map((cells) => line(cells.map(cellText))),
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
  return ["% Needs \\usepackage{booktabs,graphicx}", ...floats].join("\n");
}
