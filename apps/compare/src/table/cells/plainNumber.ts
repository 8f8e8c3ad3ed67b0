const [MINUS, POINT, ZERO] = ['-', '.', '0'].map((character) => character.charCodeAt(0));
/** So few digits are exact in a double, as is their power of ten, and so the quotient is rounded correctly. */
const SCALES = Array.from({ length: 15 }, (_, power) => Number(`1e${power}`));

/**
 * The number that prints as exactly this text, so that nothing is lost by keeping it instead.
 * Gives nothing for 007 or 1.50, nor for 1.234, whose point could part thousands.
 */
export function plainNumber(text: string): number | undefined {
  const start = text.charCodeAt(0) === MINUS ? 1 : 0;
  const end = text.length;
  if (end === start || end - start > SCALES.length) return undefined;
  let digits = 0;
  let point = end;
  for (let i = start; i < end; i++) {
    const code = text.charCodeAt(i);
    if (code >= ZERO && code <= ZERO + 9) digits = digits * 10 + code - ZERO;
    else if (code === POINT && point === end && i > start && i < end - 1) point = i;
    else return undefined;
  }
  const leadsWithZero = text.charCodeAt(start) === ZERO;
  if (point === end) return leadsWithZero && end > 1 ? undefined : start ? -digits : digits;

  const decimals = end - point - 1;
  const size = digits / SCALES[decimals];
  const isPadded = text.charCodeAt(end - 1) === ZERO || (leadsWithZero && point > start + 1);
  const couldBeThousands = decimals === 3 && size >= 1 && size < 1000;
  return isPadded || couldBeThousands || size < 1e-6 ? undefined : start ? -size : size;
}
