import type { Measure } from "./runners.ts";

/** Prints a Markdown table's head, and gives the function that prints each row as it comes. */
export function table(title: string, header: string[]): (...cells: (string | number)[]) => void {
  const widths = header.map((name, column) => Math.max(name.length, column === 0 ? 26 : 9));
  const row = (...cells: (string | number)[]) => {
    const padded = widths.map((width, column) =>
      String(cells[column] ?? "–")[column === 0 ? "padEnd" : "padStart"](width),
    );
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log(`\n## ${title}\n`);
  row(...header);
  row(...widths.map((width, column) => "-".repeat(width - 1) + (column === 0 ? "-" : ":")));
  return row;
}

const mark = ({ stopped, scaled }: Measure) => (stopped ? ">" : scaled ? "≈" : "");

export const seconds = (measure?: Measure) => (measure ? mark(measure) + measure.seconds.toFixed(2) : "–");
export const gm = (measure?: Measure) =>
  measure?.gm === undefined ? "–" : mark(measure) + (100 * measure.gm).toFixed(1);
export const megabytes = (bytes: unknown) => (bytes ? (Number(bytes) / 1e6).toFixed(0) : "–");

/** How many times longer `slow` took than `fast`. */
export const ratio = (slow: Measure | undefined, fast: Measure) =>
  slow ? `${mark(slow)}${(slow.seconds / fast.seconds).toFixed(1)}×` : "–";
