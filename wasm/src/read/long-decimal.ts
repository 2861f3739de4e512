// Python and R write numbers with 16 to 19 digits, more than a double holds. Making a string of each for the
// language to read would take most of the time of reading a file.

/** These are all the powers of ten that a double holds exactly. */
export const powersOfTen = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

const splitter = 2 ** 27 + 1;

/** What rounding took from `product`, which is a × b (Dekker, 1971). */
function productError(a: number, b: number, product: number): number {
  const aHigh = splitter * a - (splitter * a - a);
  const bHigh = splitter * b - (splitter * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

/**
 * The double nearest to (high × shift + low) / divisor, for whole numbers that doubles hold exactly, with
 * `low` below `shift`. NaN where it lies too near the middle between two doubles to tell.
 */
export function longDecimal(high: number, shift: number, low: number, divisor: number): number {
  const upper = high * shift;
  const digits = upper + low;
  // Both operands are exact, so the quotient is correctly rounded.
  if (digits < 2 ** 53) return digits / divisor;
  const lost = productError(high, shift, upper) + (low - (digits - upper));
  const quotient = digits / divisor;
  const back = quotient * divisor;
  const rest = (digits - back - productError(quotient, divisor, back) + lost) / divisor;
  const nearest = quotient + rest * (1 - 1e-6);
  return nearest === quotient + rest * (1 + 1e-6) ? nearest : NaN;
}
