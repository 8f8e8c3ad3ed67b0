/** What a cell is worth with each decimal mark; NaN where that mark does not fit it. */
export interface Amount {
  readonly point: number;
  readonly comma: number;
  /** A currency, % or a unit such as kg; or empty. */
  readonly unit: string;
}

const CURRENCY = String.raw`[A-Z]{0,2}\p{Sc}|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|BRL|kr\.?|Rs\.?`;
const DIGITS = String.raw`[.,]?\d(?:[\d.,'’ ]*\d)?\.?`;
const UNIT = String.raw`[\p{L}\p{Sc}%°][\p{L}/.$]{0,7}[23]?`;
const AMOUNT = new RegExp(`^([-+]?) ?(${CURRENCY}|%)? ?([-+]?)(${DIGITS})([eE][-+]?\\d+)? ?(${UNIT})?(-?)$`, 'u');
const IS_CURRENCY = new RegExp(`^(?:${CURRENCY})$`, 'u');

// Thousands come in threes, or in India in twos before the last three.
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}([,'’ ])\d{3}(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d*)?$/;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}([.'’ ])\d{3}(?:\1\d{3})*)(?:,\d+)?$/;
/** The commonest case, which needs none of the rest. */
const PLAIN_COMMA = /^-?\d+,(?:\d\d?|\d{4,})$/;
const MAX_LENGTH = 100;

export function parseNumber(cell: string): Amount | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  if (PLAIN_COMMA.test(cell)) return { point: Number.NaN, comma: +cell.replace(',', '.'), unit: '' };
  if (!/[\d０-９]/.test(cell)) {
    // The accounting format shows zero as a dash beside the currency.
    const unit = cell.replace(/^-\s*|\s*-$/, '');
    return unit !== cell && isCurrency(unit) ? { point: 0, comma: 0, unit } : undefined;
  }
  const text = /[^ -~]/.test(cell) ? cell.normalize('NFKC').replace(/[−–]/g, '-') : cell;
  // Accountants put a negative amount in brackets, and shops write 5,- for 5,00.
  const match = AMOUNT.exec(text.replace(/^(\p{Sc}? ?)\((.*)\)$/u, '-$1$2').replace(/(?<=\d[.,])--?/, '00'));
  if (!match) return undefined;
  const [, outerSign, prefix = '', innerSign, digits, exponent = '', suffix = '', lastSign] = match;
  const sign = outerSign + innerSign + lastSign;
  const point = WITH_POINT.test(digits) ? Number(sign + digits.replace(/[,'’ ]/g, '') + exponent) : Number.NaN;
  const comma = WITH_COMMA.test(digits)
    ? Number(sign + digits.replace(/[.'’ ]/g, '').replace(',', '.') + exponent)
    : Number.NaN;
  return Number.isFinite(point) || Number.isFinite(comma) ? { point, comma, unit: prefix + suffix } : undefined;
}

export function isCurrency(unit: string): boolean {
  return IS_CURRENCY.test(unit);
}
