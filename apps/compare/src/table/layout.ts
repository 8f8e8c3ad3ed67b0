import { isMissing } from './cells/missing';
import { parseDate } from './cells/parseDate';
import { parseNumber } from './cells/parseNumber';
import { checkShape } from './limits';
import { quote, TableError } from './TableError';
import type { Cell, Grid } from './types';

export interface Layout {
  readonly columns: { readonly name: string; readonly cells: Cell[] }[];
  /** Where each data row stands in the file, from 1. */
  readonly rowNumbers: number[];
}

type Row = Cell[];
/** Only a column is of the kind 'year'; its cells are numbers. */
type Kind = 'number' | 'year' | 'date' | 'text' | 'missing';

const SAMPLE_ROWS = 400;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|summe|gesamt|average|mean):?$/i;
const REMARK = /^(?:(?:sources?|notes?) ?:|(?:generated|exported|printed) |©|copyright )/i;
const UNIT = /^[([].*[)\]]$|[%/°²³\p{Sc}]|^(?:[kcm]?[mgl]|m?s|min|h|k?Wh?|[kM]?Pa|USD|EUR|years?|days?|units?)$/u;

/** Finds the header and the data among titles, comments, units, totals and footers, and notes what it leaves out. */
export function findLayout({ rows, exact, delimiter }: Grid, givenHeader: number | undefined, notes: string[]): Layout {
  const used: number[] = [];
  rows.forEach((row, i) => {
    if (row.some((cell) => cell !== '' && (exact || typeof cell === 'number' || !/^[-=:_]{3,}$/.test(cell))))
      used.push(i);
  });
  if (used.length === 0) throw new TableError('The file is empty.');
  if (givenHeader && !used.includes(givenHeader - 1))
    throw new TableError(`--header names row ${givenHeader}, which is not a row with cells.`);

  const top = used.filter((i) => i >= (givenHeader ?? 0) - 1).slice(0, SAMPLE_ROWS);
  const kinds = columnKinds(top.map((i) => rows[i]));
  const header = exact ? 0 : givenHeader === undefined ? findHeader(rows, top, kinds) : givenHeader - 1;
  const names = header < 0 ? kinds.map(() => '') : readNames(rows[header], kinds.length, delimiter);
  let body = used.filter((i) => i > header);

  if (!exact) {
    const left = used.filter((i) => i < header);
    let [start, end] = [0, body.length];
    while (start < end && (header < 0 ? isRemark(rows[body[start]], kinds) : isUnits(rows[body[start]], kinds)))
      start++;
    while (end > start + 1 && (isRemark(rows[body[end - 1]], kinds) || isTotal(rows, body, end - 1, kinds))) end--;
    body = body.filter((i, at) => {
      const row = rows[i];
      const isRepeat = header >= 0 && row[0] === rows[header][0] && String(row) === String(rows[header]);
      const isData = at >= start && at < end && !isRepeat && !(isComment(row) && !isTypical(row, kinds));
      if (!isData) left.push(i);
      return isData;
    });
    for (const i of left.slice(0, 8))
      notes.push(`Row ${i + 1} is not data and was left out: ${quote(filled(rows[i]).join(' '))}.`);
    if (left.length > 8) notes.push(`${left.length - 8} more such rows were left out.`);
    if (header < 0 && givenHeader === undefined) {
      notes.push(
        'No header was found, so the columns are named 1, 2, 3, … If a row holds the names, give it with --header.',
      );
    }
  }
  if (body.length === 0) throw new TableError('The file has a header but no rows of data.');
  checkShape(body.length, names.length);
  checkWidths(rows, body, names.length, delimiter, notes);

  const cells = names.map(() => new Array<Cell>(body.length));
  body.forEach((i, at) => {
    for (let j = 0; j < cells.length; j++) cells[j][at] = rows[i][j] ?? '';
  });
  const columns = names
    .map((name, j) => ({ name, cells: cells[j] }))
    .filter((column) => column.name !== '' || column.cells.some((cell) => cell !== ''));
  return { columns: nameUniquely(columns, notes), rowNumbers: body.map((i) => i + 1) };
}

function kindOf(cell: Cell = ''): Kind {
  if (typeof cell === 'number') return 'number';
  if (isMissing(cell)) return 'missing';
  if (parseDate(cell)) return 'date';
  return parseNumber(cell) ? 'number' : 'text';
}

/** What each column mostly holds, judged by the lower half of the top rows, where titles do not reach. */
function columnKinds(top: Row[]): Kind[] {
  const plain = top.filter((row) => !isComment(row) && filled(row).length > 1);
  const rows = plain.length > 0 ? plain : top;
  const lower = rows.slice(Math.floor(rows.length / 2));
  const width = commonest(lower.map((row) => row.length)) ?? 0;
  return Array.from({ length: width }, (_, j) => {
    const kinds = lower.map((row) => kindOf(row[j])).filter((kind) => kind !== 'missing');
    return lower.filter((row) => isYear(row[j])).length > kinds.length / 2 ? 'year' : (commonest(kinds) ?? 'missing');
  });
}

function commonest<Item>(items: Item[]): Item | undefined {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

const filled = (row: Row) => row.filter((cell) => cell !== '');
const isComment = (row: Row) => (row.length === 1 ? /^(?:#|\/\/|```)/ : /^(?:#+|\/\/)(?: |$)/).test(`${row[0]}`);
const holdsValues = (kind: Kind) => kind !== 'text' && kind !== 'missing';
const isYear = (cell: Cell) => /^(?:1[89]|20)\d\d$/.test(`${cell}`);
const isWide = (row: Row, kinds: Kind[]) => filled(row).length > kinds.filter((kind) => kind !== 'missing').length / 2;

/** How many cells are, and are not, the number or date that their column holds. */
function agreement(row: Row, kinds: Kind[]): { fits: number; clashes: number } {
  const found = kinds.map((kind, j) => (holdsValues(kind) ? kindOf(row[j]) : 'missing'));
  const fits = found.filter((kind, j) => kind !== 'missing' && kind === kinds[j].replace('year', 'number')).length;
  return { fits, clashes: found.filter((kind) => kind !== 'missing').length - fits };
}

function isTypical(row: Row, kinds: Kind[]): boolean {
  const { fits, clashes } = agreement(row, kinds);
  return fits > 0 && clashes === 0 && isWide(row, kinds) && row.length >= kinds.length;
}

/** The header is the row above the data that has the most different names. Gives −1 for none. */
function findHeader(rows: Row[], top: number[], kinds: Kind[]): number {
  const first = top.findIndex((i) => isTypical(rows[i], kinds));
  const countNames = (i: number) => Math.min(new Set(filled(rows[i])).size, kinds.length);
  if (first < 0) {
    const plain = top.filter((i) => !isComment(rows[i]));
    return plain.find((i) => isWide(rows[i], kinds)) ?? top[0];
  }
  const above = top.slice(0, first).filter((i, at) => {
    const row = rows[i];
    const { fits, clashes } = agreement(row, kinds);
    // NumPy and gnuplot write the header as the last comment.
    if (isComment(row)) return at === first - 1 && [row.length, row.length - +(row[0] === '#')].includes(kinds.length);
    return isWide(row, kinds) && clashes > 0 && (clashes >= fits || at === 0 || hasYears(row, kinds));
  });
  const score = (i: number) =>
    countNames(i) -
    (agreement(rows[i], kinds).fits > 0 ? (hasYears(rows[i], kinds) ? 0.1 : 0.75) : 0) -
    (looksLikeUnits(rows[i]) ? 0.5 : 0) -
    (isComment(rows[i]) || filled(rows[i]).length > kinds.length ? 0.25 : 0);
  const best = above.reduce((best, i) => (best < 0 || score(i) >= score(best) ? i : best), -1);
  const below = top.slice(first + 1, first + 6).map((i) => rows[i]);
  const isYears = hasYears(rows[top[first]], kinds) && below.length > 0 && !below.some((row) => hasYears(row, kinds));
  return isYears &&
    (best < 0 || (countNames(best) < countNames(top[first]) && rows[top[first]].filter(isYear).length > 1))
    ? top[first]
    : best;
}

/** Whether the row's numbers are years in order. */
function hasYears(row: Row, kinds: Kind[]): boolean {
  const years = row.filter((cell, j) => holdsValues(kinds[j]) && kindOf(cell) !== 'text' && cell !== '');
  const steps = years.slice(1).map((year, j) => Math.sign(+year - +years[j]));
  return (
    years.length > 0 &&
    years.every(isYear) &&
    !row.some((cell, j) => kinds[j] === 'year' && isYear(cell)) &&
    steps.every((step) => step !== 0 && step === steps[0])
  );
}

function looksLikeUnits(row: Row): boolean {
  const words = row.filter((cell) => !isMissing(cell));
  return words.filter((cell) => UNIT.test(`${cell}`)).length > words.length / 2;
}

function isUnits(row: Row, kinds: Kind[]): boolean {
  const { fits, clashes } = agreement(row, kinds);
  return row.every(isMissing) || (fits === 0 && (clashes > 1 || (clashes === 1 && looksLikeUnits(row))));
}

function isRemark(row: Row, kinds: Kind[]): boolean {
  if (kinds.length > 1 && REMARK.test(`${filled(row)[0]}`)) return true;
  const { fits, clashes } = agreement(row, kinds);
  const isShort = row.length < kinds.length;
  return (
    (fits === 0 || isShort) &&
    (isShort ? fits === 0 || clashes > 0 : (!isWide(row, kinds) && clashes > 0) || isLoneText(row, kinds))
  );
}

/** A sentence that a spreadsheet has padded to the table's width. */
function isLoneText(row: Row, kinds: Kind[]): boolean {
  const cells = filled(row);
  return (
    kinds.length > 1 && cells.length === 1 && /\p{L} \S+ \S+ |: /u.test(`${cells[0]}`) && kindOf(cells[0]) === 'text'
  );
}

/** A last row labelled as a total, unless other rows have that label too. */
function isTotal(rows: Row[], body: number[], at: number, kinds: Kind[]): boolean {
  const row = rows[body[at]];
  const j = row.findIndex((cell) => cell !== '');
  return TOTAL.test(`${row[j]}`) && (holdsValues(kinds[j]) || !body.some((i, k) => k < at && rows[i][j] === row[j]));
}

function readNames(row: Row, width: number, delimiter?: string): string[] {
  const names = row.map((cell) => `${cell}`.normalize().replace(/\s+/g, ' '));
  if (names[0] === '#' && names.length > width) names.shift();
  else names[0] = names[0].replace(/^# /, '');
  // R writes no name above its row names.
  if (names.length === width - 1 && (delimiter === ' ' || delimiter === '\t')) names.unshift('');
  return names;
}

function checkWidths(rows: Row[], body: number[], width: number, delimiter: string | undefined, notes: string[]): void {
  const isShort = (i: number) => rows[i].length < width;
  const isLong = (i: number) => rows[i].length > width && filled(rows[i].slice(width)).length > 0;
  // Spaces leave no trace of which cell is the empty one.
  const wrong = body.find((i) => isLong(i) || (delimiter === ' ' && isShort(i)));
  if (wrong !== undefined) {
    throw new TableError(
      `Row ${wrong + 1} has ${rows[wrong].length} cells, but the table has ${width} columns. Put cells that hold the delimiter in quotes, or give --delimiter or --header.`,
    );
  }
  const short = body.filter(isShort);
  if (short.length > 0)
    notes.push(`Rows that end early were filled with missing values: ${short.length}, from row ${short[0] + 1}.`);
}

function nameUniquely(columns: Layout['columns'], notes: string[]): Layout['columns'] {
  const written = new Set(columns.map(({ name }) => name));
  const taken = new Set<string>();
  return columns.map(({ name, cells }, j) => {
    const base = name || `${j + 1}`;
    let unique = base;
    for (let copy = 2; taken.has(unique) || (unique !== name && written.has(unique)); copy++)
      unique = `${base} (${copy})`;
    if (name && unique !== name) notes.push(`A repeated column ${quote(name)} was named ${quote(unique)}.`);
    taken.add(unique);
    return { name: unique, cells };
  });
}
