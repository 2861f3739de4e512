// How often the default comparison claims anything on tables of pure noise.
//   node tests/benchmarks/level.mjs [tables for each size] [repeats]
import { randomLcg, randomNormal } from "d3-random";
import { compare, rank, verdict } from "kernel-smote";

const [tables = 48, repeats] = process.argv.slice(2).map(Number);
const normal = randomNormal.source(randomLcg(0.5))();

function noise(name, rare) {
  const row = (_, at) => `${[0, 1, 2, 3].map(() => normal().toFixed(4))},${at < rare ? "yes" : "no"}\n`;
  return new File([`a,b,c,d,class\n${Array.from({ length: rare + 70 }, row).join("")}`], `${name}.csv`);
}

const claims = (report) =>
  !verdict(report).some((line) => /^No method clearly beats chance (on this|over)/.test(line));
const share = (reports) => `${reports.filter(claims).length} of ${reports.length}`;

const all = [];
for (const rare of [3, 6, 12, 30]) {
  const reports = [];
  for (let table = 0; table < tables; table++) {
    reports.push(await compare(noise(`noise-${rare}-${table}`, rare), { repeats, workers: 1 }));
  }
  console.log(`${rare} rare rows: a claim in ${share(reports)}`);
  all.push(...reports);
}
for (const sets of [3, 6]) {
  const studies = [];
  for (let first = 0; first + sets <= all.length; first += sets) {
    studies.push(await rank(all.slice(first, first + sets), { workers: 1 }));
  }
  console.log(`${sets} data sets: a claim in ${share(studies)}`);
}
