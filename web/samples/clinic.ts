import { seededRandom, syntheticFile, type Random } from "./synthetic-table";

const HEADER = ["patient_id", "age", "sex", "smoker", "stage", "bmi", "marker", "site", "relapse"];
const STAGES = ["I", "I", "II", "II", "III"];
const SITES = ["north", "east", "south", "west"];

function patient(random: Random, row: number): string[] {
  const pick = (levels: string[]): string => levels[Math.floor(random.uniform() * levels.length)];
  const withGaps = (cell: string, share: number): string => (random.uniform() < share ? "" : cell);

  const age = Math.min(Math.max(random.normal(58, 12), 18), 95);
  const smoker = random.uniform() < 0.25;
  const stage = pick(STAGES);
  const logMarker = random.normal();
  // Sex, BMI and site play no part, so that the importance chart has something to tell apart.
  const logOdds = -4.3 + (age - 58) / 12 + 1.7 * logMarker + (smoker ? 1.2 : 0) + (stage === "III" ? 2 : 0);

  return [
    `P${String(row + 1).padStart(4, "0")}`,
    age.toFixed(0),
    pick(["female", "male"]),
    withGaps(smoker ? "yes" : "no", 0.04),
    stage,
    withGaps(random.normal(26, 4).toFixed(1), 0.08),
    withGaps((5 * Math.exp(0.45 * logMarker)).toFixed(2), 0.03),
    pick(SITES),
    random.uniform() < 1 / (1 + Math.exp(-logOdds)) ? "yes" : "no",
  ];
}

/** Made-up patients: an identifier, numbers, categories and empty cells. */
export function clinic(rows = 420, seed = 1): File {
  const random = seededRandom(seed);
  const cells = Array.from({ length: rows }, (_, row) => patient(random, row));
  return syntheticFile("clinic", HEADER, cells);
}
