import type { DateOrder } from '../types';

/** What a cell means in each order that makes it a real date, as an ISO string. */
export type Dates = Partial<Record<DateOrder, string>>;

const TIME =
  /(?:T|,? +(?:at )?)(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)? ?(?:([ap])\.?m\.?)? ?(?:Z|UTC|GMT)? ?(?:([-+])(\d\d):?(\d\d)?)?$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? +/i;
const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const MAX_LENGTH = 60;

export function parseDate(cell: string): Dates | undefined {
  if (cell.length > MAX_LENGTH || !/\d/.test(cell)) return undefined;
  const text = cell.normalize('NFKC');
  const time = TIME.exec(text);
  const milliseconds = time ? sinceMidnight(time) : 0;
  const dates: Dates = {};
  for (const [order, year, month, day] of readings(text.slice(0, time?.index).replace(WEEKDAY, ''))) {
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
  const dotted = /^(\d\d?)\. ?(\d\d?)\. ?([12]\d{3})$/.exec(text);
  if (dotted && +dotted[2] <= 12) return [[undefined, dotted[3], +dotted[2], +dotted[1]]];
  // With dots every part has two digits, as 1.2.10 is more likely a version.
  if (/^\d\d?([-/])\d\d?\1(?:[12]\d)?\d\d$|^\d\d\.\d\d\.(?:[12]\d)?\d\d$/.test(text)) {
    const [a, b, c] = text.split(/\D/);
    const yearLast: Reading[] = [
      ['dmy', c, +b, +a],
      ['mdy', c, +a, +b],
    ];
    return a.length === 2 && c.length === 2 ? [...yearLast, ['ymd', a, +b, +c]] : yearLast;
  }
  const parts = text.replace(/(?<=\d)(?:st|nd|rd|th)\b| de(?= )/gi, '').split(/[-/., ]+/);
  const at = parts.findIndex((part) => !/^\d+$/.test(part));
  const month = at < 0 ? undefined : monthNumber(parts[at]);
  if (!month) return [];
  const numbers = parts.filter((_, i) => i !== at).join(' ');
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
  const [, hour, minute, second = '0', fraction = '', half, sign, zoneHours = '0', zoneMinutes = '0'] = time;
  if (+hour > (half ? 12 : 24) || +minute > 59 || +second > 60) return Number.NaN;
  const hours = half ? (+hour % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : +hour;
  const zone = (sign === '-' ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  return Math.round(((hours * 60 + +minute - zone) * 60 + +second + +fraction.replace(',', '.')) * 1000);
}

let months: Map<string, number> | undefined;

function monthNumber(word: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) =>
      (['long', 'short'] as const).flatMap((month) => {
        const { format } = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
        return Array.from(
          { length: 12 },
          (_, i) => [format(Date.UTC(2000, i)).toLowerCase().replace('.', ''), i + 1] as const,
        );
      }),
    ),
  );
  return months.get(word.toLowerCase());
}
