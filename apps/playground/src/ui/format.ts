/** A number to about `digits` significant digits. Digits before the point are never rounded away. */
export function formatNumber(value: number | undefined, digits = 3): string {
  if (value === undefined || Number.isNaN(value)) return '–';
  const size = Math.abs(value);
  const text =
    size >= 1e10 || (size > 0 && size < 1e-4)
      ? Number(value.toPrecision(digits)).toExponential()
      : size >= 10 ** digits
        ? Math.round(value).toLocaleString('en')
        : String(Number(value.toPrecision(digits)));
  return text.replaceAll('-', '−');
}

/** With its trailing zeros, so that figures in a column line up and do not jump as they change. */
export function formatError(value: number | undefined, digits = 3): string {
  return value && value >= 1e-4 && value < 10 ** (digits - 1) ? value.toPrecision(digits) : formatNumber(value, digits);
}

export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en')} ${amount === 1 ? noun : plural}`;
}
