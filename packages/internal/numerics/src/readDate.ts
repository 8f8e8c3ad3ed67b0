// A zone's name in brackets adds nothing to an offset, and the digits are ISO's whatever calendar is named.
const ISO_DATE =
  /^\s*(\d{4}|[+-]\d{6})-(\d\d)(?:-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d(?:\.\d+)?))? ?(?:Z|([+-])(\d\d)(?::?([0-5]\d))?(?:\[[^\]]+\])?)?)?)?(?:\[u-ca=[\w-]+\])?\s*$/i;

/** Described by its tag, so that users need no Temporal types. */
export interface TemporalDate {
  readonly [Symbol.toStringTag]: `Temporal.${'Instant' | 'ZonedDateTime' | 'PlainDateTime' | 'PlainDate' | 'PlainYearMonth'}`;
}

/**
 * A `Date`, a Temporal date, or ISO 8601 text from `2024-03` to `2024-03-01T12:30:05.25+01:00`, as milliseconds since
 * 1970. Anything else is NaN. With no zone it is UTC, where `Date.parse` would use the machine's own zone.
 */
export function readDate(value: unknown): number {
  if (typeof value !== 'string')
    return isDate(value) ? ('getTime' in value ? value.getTime() : readDate(`${value}`)) : NaN;
  const parts = ISO_DATE.exec(value);
  if (!parts) return NaN;
  const [, year, month, day = 1, hour = 0, minute = 0, second = 0, sign, zoneHour = 0, zoneMinute = 0] = parts;
  // Date.UTC takes the years 0 to 99 for 1900 to 1999, so go through the next cycle of 400 years.
  const midnight = Date.UTC(+year + 400, +month - 1, +day);
  const inMonth = +day > 0 && (+day < 29 || midnight < Date.UTC(+year + 400, +month));
  if (!(inMonth && +month > 0 && +month < 13 && +hour < 25 && +minute < 60 && +second < 61)) return NaN;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHour * 60 + +zoneMinute);
  return midnight - 146097 * 864e5 + (+hour * 60 + +minute - zone) * 6e4 + Math.round(+second * 1e6) / 1e3;
}

/** Also true of a date from another frame or context, or from a polyfill. */
export function isDate(value: unknown): value is Date | TemporalDate {
  if (typeof value !== 'object' || !value) return false;
  const tag = (value as TemporalDate)[Symbol.toStringTag];
  return tag ? /^Temporal\.(Instant|\w+Date|PlainYear)/.test(tag) : typeof (value as Date).getTime === 'function';
}
