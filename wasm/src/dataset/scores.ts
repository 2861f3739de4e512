import { KernelSmoteError } from "../errors";
import { positionName } from "../read/layout";
import { columnValues, type Table } from "../read/table";
import { quoted } from "../text/wording";
import { spelledCells } from "./categories";

export interface ScoreTable {
  datasets: string[];
  methods: string[];
  /** A row for each data set. */
  scores: Float64Array;
}

const shape =
  "It needs a row for each data set, with its name first, and a column of numbers for each method.";

/** Reads a table of scores for ranking. A gap is refused: a rank cannot be imputed. Unless `alone`, reports bring the other methods. */
export function scoreTable(table: Table, alone = true): ScoreTable {
  const { columns, rows } = table;
  const isEmpty = (column: number): boolean =>
    columns[column].name === positionName(column) && spelledCells(table, column).labels.length === 0;
  const filled = [...columns.keys()].filter((column) => !isEmpty(column));
  // pandas and R put their index before the names.
  const hasIndex =
    columns[filled[0]]?.type === "number" &&
    columns[filled[1]]?.type === "text" &&
    columnValues(table, filled[1]).every(Number.isNaN);
  const [names, ...methods] = filled.slice(hasIndex ? 1 : 0);
  const lacksNames = columns[names]?.type === "number" && !columnValues(table, names).every(Number.isInteger);
  if (methods.length < (alone ? 2 : 1) || lacksNames) {
    throw new KernelSmoteError(
      "bad-score-table",
      `This is not a table of scores${alone ? " for two or more methods" : ""}. ${shape}`,
    );
  }

  const scores = new Float64Array(rows * methods.length);
  methods.forEach((column, method) => {
    const { name, problem, words } = columns[column];
    if (problem) throw KernelSmoteError.from(problem);
    columnValues(table, column).forEach((value, row) => {
      scores[row * methods.length + method] = Number.isNaN(value)
        ? meanOf(words?.spellings[words.codes[row]])
        : value;
      if (!Number.isNaN(scores[row * methods.length + method])) return;
      const line = table.lines[row];
      const message = `Column ${quoted(name)} has no score on line ${line}. ${shape}`;
      throw new KernelSmoteError("bad-score-table", message, { column: name, line });
    });
  });
  const { labels, codes } = spelledCells(table, names);
  return {
    datasets: Array.from(codes, (code, row) => labels[code] ?? `line ${table.lines[row]}`),
    methods: methods.map((column) => columns[column].name),
    scores,
  };
}

/** The score in a cell copied from a paper: 81.3 ± 2.1, 81.3 (2.1) or 81.3*. */
function meanOf(cell = ""): number {
  return Number(/^\**(-?\d+(?:[.,]\d+)?) ?(?:±|\+\/?-|\(|[*†]+$)/.exec(cell)?.[1].replace(",", "."));
}
