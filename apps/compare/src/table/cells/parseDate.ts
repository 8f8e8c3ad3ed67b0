import type { DateOrder } from '../types';

/** What a cell means in each order that makes it a real date, as an ISO string. */
export type Dates = Partial<Record<DateOrder, string>>;

const TIME =
  /(?:T|,? +(?:at )?)(\d\d?)(?::(\d\d)|(?= ?[ap]\.?m))(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:([-+])(\d\d):?(\d\d)?)?(?: \([\p{L} ]+\))?$/iu;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const MAX_LENGTH = 80;

export function parseDate(cell: string): Dates | undefined {
  if (cell.length > MAX_LENGTH || !/\d/.test(cell)) return undefined;
  const text = cell
    .normalize('NFKC')
    .replace(/^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)/, '$1-$2-$3T$4:$5:$6')
    // C and Unix put the year after the time.
    .replace(/( \d\d:\d\d:\d\d(?: UTC| GMT| [-+]\d{4})?)( \d{4})$/, '$2$1');
  const time = TIME.exec(text);
  const milliseconds = time ? sinceMidnight(time) : 0;
  const dates: Dates = {};
  for (const [order, year, month, day] of readings(text.slice(0, time?.index))) {
    const date = new Date(Date.UTC(fullYear(year), month - 1, day));
    if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day || Number.isNaN(milliseconds)) continue;
    const iso = new Date(date.getTime() + milliseconds).toISOString().replace('T00:00:00.000Z', '');
    if (order) dates[order] = iso;
    else return { dmy: iso, mdy: iso, ymd: iso };
  }
  return (dates.dmy ?? dates.mdy ?? dates.ymd) ? dates : undefined;
}

/** An order is given only where the spelling leaves it open. */
type Reading = [order: DateOrder | undefined, year: string, month: number, day: number];

function readings(text: string): Reading[] {
  const yearFirst = /^([12]\d{3})(?:([-/.])(\d\d?)\2(\d\d?)|[-/](\d\d)|年(\d\d?)月(\d\d?)日)$/.exec(text);
  if (yearFirst) {
    const [year, month, day = '1'] = text.match(/\d+/g) as string[];
    return [[undefined, year, +month, +day]];
  }
  const quarter = /^(?:([12]\d{3})[- ]?Q([1-4])|Q([1-4])[-/ ]([12]\d{3}))$/.exec(text);
  if (quarter) return [[undefined, quarter[1] ?? quarter[4], 3 * +(quarter[2] ?? quarter[3]) - 2, 1]];
  const monthFirst = /^(\d\d?)\/((?:19|20)\d\d)$/.exec(text);
  if (monthFirst) return [[undefined, monthFirst[2], +monthFirst[1], 1]];
  // With dots and a short year every part has two digits, as 1.2.10 is more likely a version.
  if (/^\d\d?([-/])\d\d?\1(?:[12]\d)?\d\d$|^\d\d\.\d\d\.\d\d$|^\d\d?\. ?\d\d?\. ?[12]\d{3}$/.test(text)) {
    const [a, b, c] = text.split(/\D+/);
    const yearLast: Reading[] = [
      ['dmy', c, +b, +a],
      ['mdy', c, +a, +b],
    ];
    return a.length === 2 && c.length === 2 ? [...yearLast, ['ymd', a, +b, +c]] : yearLast;
  }
  const parts = text
    .replace(/(?<=\d)(?:st|nd|rd|th|er)\b| de(?= )/gi, '')
    .split(/[-/., ]+|(?<=\d)(?=\p{L})|(?<=\p{L})(?=\d)/u);
  const { months, weekdays } = calendarNames();
  const words = parts.filter((part) => !/^\d+$/.test(part)).map((word) => word.toLowerCase());
  if (words.length === 2 && weekdays.has(words[0])) words.shift();
  const month = words.length === 1 ? months.get(words[0]) : undefined;
  if (!month) return [];
  const numbers = parts.filter((part) => /^\d+$/.test(part)).join(' ');
  // A spreadsheet's Jan-20 is a month; it writes a day as 20-Jan.
  if (/^\p{L}+\.?-\d\d$/u.test(text)) return [[undefined, numbers, month, 1]];
  const { day = '1', year } =
    (
      /^(?<day>\d\d?) (?<year>(?:[12]\d)?\d\d)$/.exec(numbers) ??
      /^(?<year>[12]\d{3})(?: (?<day>\d\d?))?$/.exec(numbers)
    )?.groups ?? {};
  return year ? [[undefined, year, month, +day]] : [];
}

/** Two digits mean 1969 to 2068, as in POSIX. */
function fullYear(year: string): number {
  return year.length > 2 ? +year : +year + (+year < 69 ? 2000 : 1900);
}

function sinceMidnight(time: RegExpExecArray): number {
  const [, hour, minute = '0', second = '0', fraction = '', half, sign, zoneHours = '0', zoneMinutes = '0'] = time;
  if (+hour > (half ? 12 : 24) || +minute > 59 || +second > 60) return Number.NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  return Math.round(((hours * 60 + +minute - zone) * 60 + +second + +fraction.replace(',', '.')) * 1000);
}

let names: Record<'months' | 'weekdays', Map<string, number>> | undefined;

function calendarNames() {
  names ??= {
    // Excel has its own short name for the German March.
    months: numberNames('month', 12, (i) => Date.UTC(2000, i)).set('mrz', 3),
    weekdays: numberNames('weekday', 7, (i) => Date.UTC(2000, 0, i)),
  };
  return names;
}

function numberNames(part: 'month' | 'weekday', length: number, timeOf: (i: number) => number): Map<string, number> {
  return new Map(
    LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((style) => {
        const { format } = new Intl.DateTimeFormat(language, { [part]: style, timeZone: 'UTC' });
        return Array.from({ length }, (_, i) => [format(timeOf(i)).toLowerCase().replace('.', ''), i + 1] as const);
      }),
    ),
  );
}
