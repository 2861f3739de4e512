import { plural, quoted, withThousands } from "../../text/wording";
import { percent } from "../format";
import type { DatasetReport } from "../schema";
import { scoreOf } from "../standing";

const total = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
const whole = (count: number): string => withThousands(Math.round(count));

/** In the terms in which the user gave the aim. */
function ofAim({ aim, methods, classes }: DatasetReport, key: string, counts: number[][]): string[] {
  const [[passed, alarms], [missed, found]] = counts;
  const { costRatio, flagShare } = aim ?? {};
  if (costRatio) {
    const cost = costRatio * missed + alarms;
    const [none, all] = [costRatio * (missed + found), passed + alarms];
    const gain = cost < Math.min(none, all) ? "" : " So it does no better than a rule that needs no model.";
    return [
      `With one miss as bad as ${plural(costRatio, "false alarm")}, its mistakes cost as much as ${plural(Math.round(cost), "false alarm")}, against ${whole(none)} for flagging no row and ${whole(all)} for flagging every row.${gain}`,
    ];
  }
  if (!flagShare) return [];
  const { mean } = scoreOf(methods[key], "captured");
  const share = `${Number((100 * flagShare).toPrecision(6))}%`;
  return [
    `Reviewing the top ${share} of rows by its score finds ${percent(mean)} of the ${quoted(classes[1].label)} rows, where picking at random would find ${share}. Its threshold flagged ${percent((alarms + found) / total(counts.flat()))} of the held-out rows.`,
  ];
}

/** What one method did to the rows that were tested, which need not be all of them. */
export function inCounts(dataset: DatasetReport, key: string): string[] {
  const { methods, classes, repeats } = dataset;
  const { confusion, recalls } = methods[key];
  const counts = confusion.map((row) => row.map((count) => count / repeats));
  const tested = counts.map((row) => Math.round(total(row)));
  const average = repeats > 1 ? ` (the mean of ${repeats} repeats)` : "";
  if (classes.length === 2) {
    const found = Math.round(counts[1][1]);
    const alarms = plural(Math.round(counts[0][1]), "false alarm");
    return [
      `On held-out rows, ${key} found ${whole(found)} of the ${whole(tested[1])} ${quoted(classes[1].label)} rows and missed ${whole(tested[1] - found)}, with ${alarms} among the other ${whole(tested[0])}${average}.`,
      ...ofAim(dataset, key, counts),
    ];
  }
  const means = recalls.map(({ mean }) => mean);
  const hardest = means.indexOf(Math.min(...means));
  return [
    `On held-out rows, ${key} got ${whole(total(counts.map((row, label) => row[label])))} of ${whole(total(tested))} right${average}. The hardest class was ${quoted(classes[hardest].label)}, with ${whole(counts[hardest][hardest])} of ${whole(tested[hardest])} found.`,
  ];
}
