import type { ResultTable } from "../../wasm/src";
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

const SHRINK_TO_FIT = String.raw`\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}`;
const EMPHASIS = { best: "\\textbf", second: "\\textit" };

function table(result: ResultTable): string[] {
  const { title, header, rows } = result;
  const line = (cells: string[]): string => `    ${cells.join(" & ")} \\\\`;
  const body = rows.map((cells) =>
    line(cells.map(({ text, mark }) => (mark ? `${EMPHASIS[mark]}{${latexText(text)}}` : latexText(text)))),
  );
  return [
    "\\begin{table}[htbp]",
    "  \\centering",
    `  \\caption{${latexText(`${title}. ${fullCaption(result)}`)}}`,
    "  \\smallskip",
    `  ${SHRINK_TO_FIT}{%`,
    `  \\begin{tabular}{l${"r".repeat(header.length - 1)}}`,
    "    \\toprule",
    line(header.map(latexText)),
    "    \\midrule",
    ...body,
    "    \\bottomrule",
    "  \\end{tabular}}",
    "\\end{table}",
    "",
  ];
}

export function tablesAsLatex(tables: ResultTable[]): string {
  return ["% Needs \\usepackage{booktabs,graphicx}", ...tables.flatMap(table)].join("\n");
}
