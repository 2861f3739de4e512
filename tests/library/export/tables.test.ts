import { csvParseRows } from "d3-dsv";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, test } from "vitest";
import { tablesAsCsv } from "../../../wasm/src/export/csv";
import { fileName } from "../../../web/export/download";
import { tablesAsLatex } from "../../../wasm/src/export/latex";
import { latexText } from "../../../wasm/src/export/latex-text";
import { tablesAsMarkdown } from "../../../wasm/src/export/markdown";

const scores = {
  id: "scores",
  title: "Scores",
  caption: "In %.",
  header: ["Method", "GM", "Lead"],
  rows: [
    [
      { text: "bks" },
      { text: "87.1 ± 3.0", value: 0.87125, sd: 0.03, mark: "best" },
      { text: "-1.5", value: -0.015 },
    ],
    [{ text: "svc" }, { text: "80.0 ± 5.0", value: 0.8, sd: 0.05, mark: "second" }, { text: "–" }],
  ],
};

const namedEverywhere = (text) => ({
  id: "t",
  title: text,
  caption: `On ${text}`,
  header: [text, text],
  rows: [[{ text }, { text }]],
});
const awkward = [
  "<img src=x onerror=alert(1)>",
  "=1+1",
  "__proto__",
  "50% a_b",
  "a|b",
  "[x](y)",
  "&amp;",
  "a\\",
  '"a",b',
  "1. a",
  "- a",
  "---",
];

describe("CSV", () => {
  test("holds unrounded numbers, with each standard deviation in its own column", () => {
    expect(tablesAsCsv([scores])).toBe("Method,GM,GM sd,Lead\nbks,0.87125,0.03,-0.015\nsvc,0.8,0.05,–\n");
  });

  test("puts each of several tables under its title", () => {
    const blocks = tablesAsCsv([scores, { ...scores, title: "More" }]).split("\n\n");
    expect(blocks.map((block) => block.split("\n")[0])).toEqual(["Scores", "More"]);
  });

  test.each(awkward)("keeps %s as text", (text) => {
    const table = namedEverywhere(text);
    expect(
      csvParseRows(tablesAsCsv([table, table]))
        .flat()
        .filter(Boolean),
    ).toEqual(Array(10).fill(/^[=-]/.test(text) ? `'${text}` : text));
  });
});

describe("Markdown", () => {
  const markdown = new MarkdownIt({ html: true });
  /** What a reader sees in each block. Any markup shows up as its token's type. */
  const readBack = (text) =>
    markdown
      .parse(tablesAsMarkdown([namedEverywhere(text)]), {})
      .filter(({ type }) => /^(inline|html_block|hr|fence|.*list_open)$/.test(type))
      .map(
        ({ type, children }) =>
          children?.map((token) => (token.type === "text" ? token.content : token.type)).join("") ?? type,
      );

  test("marks the best and the second best, and says so", () => {
    const html = markdown.render(tablesAsMarkdown([scores]));
    expect(html).toContain("<strong>87.1 ± 3.0</strong></td>");
    expect(html).toContain("<em>80.0 ± 5.0</em></td>");
    expect(html).toContain("The best is in bold, the second best in italics.");
  });

  test.each(awkward)("keeps %s as text", (text) => {
    expect(readBack(text)).toEqual([...Array(5).fill(text), `On ${text}`]);
  });

  test("keeps any printable text as text", () => {
    const names = fc
      .string({ minLength: 1 })
      .map((text) => text.replace(/ +/g, " ").trim())
      .filter(Boolean);
    fc.assert(
      fc.property(names, (text) => {
        expect(readBack(text)).toEqual([...Array(5).fill(text), `On ${text}`]);
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe("LaTeX", () => {
  test("is a booktabs table with the best in bold and the second in italics", () => {
    const lines = tablesAsLatex([scores])
      .split("\n")
      .map((line) => line.trim());
    expect(
      lines.slice(lines.indexOf(String.raw`\toprule`) - 1, lines.indexOf(String.raw`\bottomrule`)),
    ).toEqual([
      String.raw`\begin{tabular}{lrr}`,
      String.raw`\toprule`,
      String.raw`Method & GM & Lead \\`,
      String.raw`\midrule`,
      String.raw`bks & \textbf{87.1 $\pm$ 3.0} & $-$1.5 \\`,
      String.raw`svc & \textit{80.0 $\pm$ 5.0} & – \\`,
    ]);
  });

  test.each([
    ["50% a_b", String.raw`50\% a\_b`],
    ["__proto__", String.raw`\_\_proto\_\_`],
    ["<img src=x>", String.raw`\textless{}img src=x\textgreater{}`],
    [String.raw`\input{a}`, String.raw`\textbackslash{}input\{a\}`],
    ["$a^2$ & #~", String.raw`\$a\textasciicircum{}2\$ \& \#\textasciitilde{}`],
    ["[1] a--b", "{[}1{]} a-{}-b"],
    ["two\n\nlines", "two lines"],
    ["χ² γ ∞", String.raw`$\chi$$^2$ $\gamma$ $\infty$`],
    ["λ TNF-β Δ λόγος", String.raw`$\lambda$ TNF-$\beta$ $\Delta$ λόγος`],
    ['of "test"', "of {``}test{''}"],
  ])("writes %s as text", (text, written) => {
    expect(latexText(text)).toBe(written);
  });

  test("cuts 13 methods into labelled tables that need no shrinking, and loses no cell", () => {
    const methods = Array.from({ length: 13 }, (_, index) => `method${index}`);
    const row = (name) => [{ text: name }, ...methods.map((_, index) => ({ text: `${70 + index}.0 ± 1.0` }))];
    const wide = { ...scores, header: ["Data set", ...methods], rows: [row("yeast-1"), row("glass")] };
    const text = tablesAsLatex([wide]);
    expect(text.match(/(?<=tabular\}\{)\w+/g)).toEqual(["lrrrrrrr", "lrrrrrr"]);
    expect(text.match(/(?<=label\{)[^}]+/g)).toEqual(["tab:scores", "tab:scores_2"]);
    expect(text.match(/method\d+/g)).toEqual(methods);
    expect(text.match(/\\pm/g)).toHaveLength(26);
    expect(text.match(/yeast-1 &/g)).toHaveLength(2);
  });

  test("breaks a long name and a long heading into lines, and rules off a summary", () => {
    const name = `Adenocarcinoma stage II, resected ${"x".repeat(35)}`;
    const rows = [
      [{ text: name }, { text: "1" }],
      [{ text: "Mean" }, { text: "1" }],
    ];
    const text = tablesAsLatex([{ ...scores, header: ["Class", "Calibration slope"], rows, summaryRow: 1 }]);
    expect(text).toContain(String.raw`{@{}r@{}}Calibration\\slope\end`);
    expect(text).toContain(
      String.raw`{@{}l@{}}Adenocarcinoma stage II,\\resected\\${"x".repeat(30)}\\xxxxx\end`,
    );
    expect(text).toMatch(/midrule\s+Mean &/);
  });

  test("lets no more floats wait than LaTeX can hold, and says when letters need more than pdfLaTeX", () => {
    const text = tablesAsLatex(Array(40).fill(scores));
    expect(text.split("\\clearpage").map((run) => run.match(/begin\{table\}/g).length)).toEqual([16, 16, 8]);
    expect(text).not.toContain("XeLaTeX");
    expect(tablesAsLatex([namedEverywhere("血压")])).toMatch(/^%.*XeLaTeX/m);
  });

  test("escapes the title, the caption, the header and the cells", () => {
    expect(tablesAsLatex([namedEverywhere("50% a_b")]).split(String.raw`50\% a\_b`)).toHaveLength(7);
  });
});

test("a file's name keeps the words of users' text and nothing else", () => {
  expect(fileName(["../<img src=x>", "niño 病"], "svg")).toBe("img-src-x-niño-病.svg");
  expect(fileName(["=+"], "csv")).toBe("kernel-smote.csv");
});
