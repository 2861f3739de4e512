// Data sets that share most of their rows are a family, which is one piece of evidence.
import { shareMostRows } from "../dataset/fingerprint";
import { listed } from "../text/wording";
import type { DatasetReport } from "./schema";

const noteCode = "shared-rows";

/** For each data set, the place of the first that it shares rows with, directly or through a third. */
function firstOfFamily(datasets: DatasetReport[]): number[] {
  let firsts: number[] = [];
  datasets.forEach(({ fingerprint = [] }, index) => {
    const kin = firsts.filter((_, other) => shareMostRows(datasets[other].fingerprint ?? [], fingerprint));
    const first = Math.min(index, ...kin);
    firsts = [...firsts.map((own) => (kin.includes(own) ? first : own)), first];
  });
  return firsts;
}

/** Sets `sharesRowsWith`, and gives each family's first a note, in place of what an earlier report said. */
export function withFamilies(datasets: DatasetReport[]): DatasetReport[] {
  const firsts = firstOfFamily(datasets);
  return datasets.map((given, index) => {
    const dataset = { ...given, notes: given.notes.filter(({ code }) => code !== noteCode) };
    delete dataset.sharesRowsWith;
    if (firsts[index] < index) return { ...dataset, sharesRowsWith: datasets[firsts[index]].name };
    const others = datasets.filter((_, other) => other > index && firsts[other] === index);
    if (others.length > 0) {
      const message = `It shares most of its rows with ${listed(others.map(({ name }) => name))}. They are not independent, so the ranking counts them as one data set, with their mean scores.`;
      dataset.notes.push({ code: noteCode, message, rank: "caveat" });
    }
    return dataset;
  });
}

export function independentOnes(datasets: DatasetReport[]): DatasetReport[] {
  return datasets.filter(({ sharesRowsWith }) => sharesRowsWith === undefined);
}

/** A row of mean scores for each family, from a row for each data set. */
export function familyRows(
  datasets: DatasetReport[],
  scores: number[][],
): { name: string; scores: number[] }[] {
  return independentOnes(datasets).map(({ name }) => {
    const members = [...datasets.keys()].filter(
      (at) => (datasets[at].sharesRowsWith ?? datasets[at].name) === name,
    );
    return {
      name: members.map((at) => datasets[at].name).join(" + "),
      scores: scores[0].map(
        (_, method) => members.reduce((sum, at) => sum + scores[at][method], 0) / members.length,
      ),
    };
  });
}
