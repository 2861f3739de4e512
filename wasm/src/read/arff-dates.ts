const months = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const zones: Record<string, string | undefined> = {
  ...{
    Z: "Z",
    UTC: "Z",
    GMT: "Z",
    BST: "+01",
    CET: "+01",
    CEST: "+02",
    JST: "+09",
    NZST: "+12",
    NZDT: "+13",
  },
  ...{ EST: "-05", EDT: "-04", CST: "-06", CDT: "-05", MST: "-07", MDT: "-06", PST: "-08", PDT: "-07" },
};

/** Quoted text, a run of one letter, or any other character. */
const token = /'((?:[^']|'')*)'|([a-z])\2*|./gi;
const numberLetters = "yYMLdDHkKhmsSu";

/** The fields of one date, by their letters in the format. */
type Fields = Partial<Record<string, string>>;

function patternOf(format: string): RegExp | undefined {
  const tokens = [...format.matchAll(token)];
  const isNumber = (run = ""): boolean => numberLetters.includes(run[0]) && !/^[ML]{3}/.test(run);
  const parts = tokens.map(([run, literal, letter]: (string | undefined)[], index) => {
    if (!run || !letter) return (literal === "" ? "'" : (literal ?? run))?.replace(/[^\w\s]/g, "\\$&");
    // Numbers that touch are told apart by their widths.
    if (isNumber(run))
      return `(?<${letter}>\\d${isNumber(tokens[index + 1]?.[0]) ? `{${run.length}}` : "+"})`;
    if ("MLEGa".includes(letter)) return `(?<${letter}>\\p{L}+)\\.?`;
    return "zZX".includes(letter) ? String.raw`(?<z>[a-z]*(?:[+-]\d\d:?(?:\d\d)?)?)` : undefined;
  });
  const letters = tokens.flatMap(([, , letter]) => letter || []);
  if (parts.includes(undefined) || new Set(letters).size < letters.length) return undefined;
  return new RegExp(`^${parts.join("").replace(/\\([^$()*+./?[\\\]^{|}dp])/g, "$1")}$`, "iu");
}

const padded = (value: number | string, width = 2): string => String(value).padStart(width, "0");

function dayOf({ y, Y, M, L, d = "1", D }: Fields): string | undefined {
  const [year, name = "1"] = [y ?? Y ?? "1970", M ?? L];
  const month = /\d/.test(name) ? Number(name) - 1 : months.indexOf(name.slice(0, 3).toLowerCase());
  const date = new Date(
    Date.UTC(year.length > 2 ? Number(year) : 2000 + Number(year), month, Number(D ?? d)),
  );
  if (Number.isNaN(date.getTime()) || (!D && date.getUTCMonth() !== month)) return undefined;
  // The century of a short year is chosen in one place, for every kind of file.
  if (year.length <= 2) return `${date.getUTCDate()}-${months[date.getUTCMonth()]}-${padded(year)}`;
  return date.toISOString().slice(0, 10);
}

function timeOf({ H, k, K, h, a, m = "0", s = "0", S, z = "Z" }: Fields): string | undefined {
  const afternoon = /^p/i.test(a ?? "") ? 12 : 0;
  const hour = (H ?? k) ? Number(H ?? k) % 24 : (Number(K ?? h ?? 0) % 12) + afternoon;
  const zone = /[+-].*/.exec(z)?.[0] ?? zones[z.toUpperCase()];
  if (!zone || Number(m) > 59 || Number(s) > 59) return undefined;
  return `${padded(hour)}:${padded(m)}:${padded(s)}${S ? `.${padded(S, 3)}` : ""}${zone === "Z" ? "" : zone}`;
}

/**
 * Weka declares a date's format as Java's SimpleDateFormat does. This gives a function that respells such a date
 * so that it has only one reading, or gives nothing if it does not fit. Nothing if the format is not understood.
 */
export function dateRespeller(format: string): ((cell: string) => string | undefined) | undefined {
  const pattern = patternOf(format);
  if (!pattern) return undefined;
  const letters = format.replace(/'[^']*'/g, "");
  const writers = [
    ...(/[yYMLdD]/.test(letters) ? [dayOf] : []),
    ...(/[HkKhms]/.test(letters) ? [timeOf] : []),
  ];
  return (cell) => {
    const fields = pattern.exec(cell)?.groups;
    const parts = writers.map((write) => fields && write(fields));
    return parts.includes(undefined) ? undefined : parts.join(" ");
  };
}
