// Train in one random dialect, and score random rows of the same table in that and in others.
import { KernelSmoteError, predict, train } from "kernel-smote";
import { expect, test } from "vitest";
import { seededRandom } from "../../web/samples/synthetic-table";

const names = [
  "dose",
  "income",
  "wide",
  "share",
  "weight",
  "seen",
  "born",
  "flag",
  "smoker",
  "size",
  "class",
];
const months = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

function drawing(seed) {
  const random = seededRandom(seed);
  const between = (least, most) => least + Math.floor(random.uniform() * (most - least + 1));
  return { between, pick: (choices) => choices[between(0, choices.length - 1)] };
}

/** Most cells are doubtful on their own: three decimals, four digits, or a day below 13. */
function rowsOf({ between, pick }) {
  return Array.from({ length: 60 }, (_, row) => ({
    dose: between(500, 9000),
    income: between(400, 9000),
    wide: between(0, 3) === 0 ? between(1, 9) * 1000 + 125 : between(1, 9000) * 1000,
    share: between(2, 98),
    weight: row % 9 === 0 ? null : between(450, 990),
    seen: [between(2022, 2024), between(1, 12), between(1, 16)],
    born: [between(1935, 2001), between(1, 12), between(1, 28)],
    flag: between(0, 1),
    smoker: between(0, 1),
    size: pick(["small", "medium", "large"]),
    isRare: row % 4 === 0,
  }));
}

function dialectOf({ pick }) {
  const decimal = pick([".", ","]);
  return {
    decimal,
    separator: pick(decimal === "." ? [",", ",", "\t", ";"] : [";", ";", "\t", ","]),
    thousands: pick(["", " ", decimal === "." ? "," : ".", decimal === "." ? "," : "."]),
    percent: pick(["sign", "sign", "fraction", "points"]),
    unit: pick(["", " kg", "KG"]),
    dates: pick(["iso", "dmy", "mdy", "dotted", "named"]),
    shortYears: pick([true, false]),
    flags: pick([
      ["0", "1"],
      ["FALSE", "TRUE"],
      ["no", "yes"],
    ]),
    upperCase: pick([true, false]),
  };
}

function spell(rows, dialect) {
  const number = (value, decimals) => {
    const [whole, fraction] = value.toFixed(decimals).split(".");
    return (
      whole.replace(/\B(?=(\d{3})+$)/g, dialect.thousands) + (fraction ? dialect.decimal + fraction : "")
    );
  };
  const date = ([year, month, day]) => {
    const [y, m, d] = [dialect.shortYears ? year % 100 : year, month, day].map((part) =>
      String(part).padStart(2, "0"),
    );
    return {
      iso: `${year}-${m}-${d}`,
      dmy: `${d}/${m}/${y}`,
      mdy: `${m}/${d}/${y}`,
      dotted: `${d}.${m}.${y}`,
      named: `${d}-${months[month - 1]}-${y}`,
    }[dialect.dates];
  };
  const cellsOf = (row) => [
    number(row.dose / 1000, 3),
    number(row.income, 0),
    number(row.wide / 1000, row.wide % 1000 === 0 ? 0 : 3),
    { sign: `${row.share}%`, fraction: number(row.share / 100, 2), points: `${row.share}` }[dialect.percent],
    row.weight === null ? "" : number(row.weight / 10, 1) + dialect.unit,
    date(row.seen),
    date(row.born),
    dialect.flags[row.flag],
    ["No", "Yes"][row.smoker],
    dialect.upperCase ? row.size.toUpperCase() : row.size,
    row.isRare ? "sick" : "well",
  ];
  const line = (cells) =>
    cells.map((cell) => (cell.includes(dialect.separator) ? `"${cell}"` : cell)).join(dialect.separator);
  return [names, ...rows.map(cellsOf)].map(line).join("\n");
}

/** A few rows can be wholly valid in the training file's dialect too. Then only an option can tell. */
function undecidable(trained, other) {
  const hasOrder = ({ dates }) => dates === "dmy" || dates === "mdy";
  return hasOrder(trained) && hasOrder(other) && trained.dates !== other.dates
    ? { dateOrder: other.dates }
    : {};
}

/** Bare numbers on another scale are not a spelling: a lone row of them is at most odd. */
function isRescaled(trained, other) {
  return other.percent !== "sign" && (other.percent === "points") !== (trained.percent === "points");
}

test("the scores are the same, or a refusal names the cause", async () => {
  const outcomes = { same: 0, refused: 0 };
  for (let seed = 1; seed <= 14; seed++) {
    const draw = drawing(seed);
    const rows = rowsOf(draw);
    const trained = dialectOf(draw);
    const file = spell(rows, trained);
    const model = await train(file, {
      target: "class",
      decimal: trained.decimal,
      method: "svc",
      c: [1],
      gamma: [0.1],
      innerFolds: 2,
    });
    expect(model.columns).toHaveLength(names.length - 1);
    const { scores, oddRows } = await predict(model, file);
    expect(oddRows).toBe(0);

    for (let trial = 0; trial < 24; trial++) {
      const isOwn = trial % 3 === 0;
      const drawn = isOwn ? trained : dialectOf(draw);
      const chosen = Array.from({ length: draw.pick([1, 1, 2, 3, 8, 40]) }, () =>
        draw.between(0, rows.length - 1),
      );
      const other = isRescaled(trained, drawn) && chosen.length < 40 ? { ...drawn, percent: "sign" } : drawn;
      const subset = spell(
        chosen.map((row) => rows[row]),
        other,
      );
      const found = await predict(model, subset, undecidable(trained, other)).catch((error) => error);
      const context = `seed ${seed}, trained on ${JSON.stringify(trained)}:\n${subset}`;
      if (found instanceof KernelSmoteError && !isOwn) {
        expect(found.message, context).toMatch(
          /olumn "\w+".*(Set the (decimal mark|date order)|Write it in "%"|far outside|are tiny)/,
        );
        outcomes.refused++;
      } else {
        expect(found, context).toMatchObject({ scores: Float64Array.from(chosen, (row) => scores[row]) });
        outcomes.same += Number(!isOwn);
      }
    }
  }
  // Refusing everything would be no achievement.
  expect(outcomes.same).toBeGreaterThan(2 * outcomes.refused);
});
