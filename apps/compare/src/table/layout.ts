import { isMissing } from './cells/missing';
import { parseDate } from './cells/parseDate';
import { parseNumber } from './cells/parseNumber';
import { fold } from './findColumn';
import { checkShape } from './limits';
import { quote, TableError } from './TableError';
import type { Cell, Grid } from './types';

export interface Layout {
  readonly columns: { readonly name: string; readonly cells: Cell[] }[];
  /** Where each data row stands in the file, from 1. */
  readonly rowNumbers: number[];
  /** Whether the first column is only the row numbers that pandas and R write. */
  readonly rowLabels: boolean;
}

type Row = Cell[];
/** Only a column is of the kind 'year'; its cells are numbers. */
type Kind = 'number' | 'year' | 'date' | 'text' | 'missing';

const SAMPLE_ROWS = 400;
const TOTAL =
  /^(?:(?:grand )?totals?|total (?:général|general)|totale|totaal|sum|summe|somme|gesamt(?:ergebnis|summe)?|insgesamt|ergebnis|average|mean|mittelwert|durchschnitt|moyenne)(?: ?\(.*\))? ?:?$/i;
/** Max is also a name, so these count only among numbers or beside one another. */
const STATISTIC = /^(?:min(?:imum)?|max(?:imum)?|median|count|avg|sd|st(?:d|d?\.? ?dev)\.?) ?:?$/i;
const SUBTOTAL = /^(?:sub-?total|sous-total|zwischensumme) ?:?$/i;
/** How a spreadsheet labels the total of a group. */
const GROUP_TOTAL = /\S (?:Total|Ergebnis)$/;
const REMARK =
  /^(?:(?:sources?|notes?|quelle) ?:|(?:generated|exported|printed) |©|copyright |\*+ ?\p{L}|\(?\d+ (?:rows?|records?)\b)/iu;
const UNIT = /^[([].*[)\]]$|[%/°²³\p{Sc}]|^(?:[kcm]?[mgl]|m?s|min|h|k?Wh?|[kM]?Pa|USD|EUR|years?|days?|units?)$/u;

/** Finds the header and the data among titles, comments, units, totals and footers, and notes what it leaves out. */
export function findLayout(
  { rows, exact, delimiter }: Grid,
  givenHeader: number | undefined,
  notes: string[],
  expectedNames: readonly string[] = [],
): Layout {
  const used: number[] = [];
  rows.forEach((row, i) => {
    if (row.some((cell) => cell !== '' && (exact || typeof cell === 'number' || !/^[-=:_+]{3,}$/.test(cell))))
      used.push(i);
  });
  if (used.length === 0) throw new TableError('The file is empty.');
  if (givenHeader && !used.includes(givenHeader - 1))
    throw new TableError(`--header names row ${givenHeader}, which is not a row with cells.`);

  const top = used.filter((i) => i >= (givenHeader ?? 0) - 1).slice(0, SAMPLE_ROWS);
  const kinds = columnKinds(top.map((i) => rows[i]));
  const header = exact
    ? 0
    : givenHeader === undefined
      ? (findNames(rows, top, expectedNames) ?? findHeader(rows, top, kinds))
      : givenHeader - 1;
  let body = used.filter((i) => i > header);

  if (!exact) {
    const left = used.filter((i) => i < header);
    let [start, end] = [0, body.length];
    const isTitle = (row: Row) => isRemark(row, kinds) || (kinds.length > 2 && isLoneText(row));
    while (start < end && (header < 0 ? isTitle(rows[body[start]]) : isUnits(rows[body[start]], kinds))) start++;
    const isSetApart = (at: number) => kinds.length > 1 && body[at - 1] < body[at] - 1 && isLoneText(rows[body[at]]);
    const isFooter = (at: number) =>
      isRemark(rows[body[at]], kinds) || isTotal(rows, body, at, kinds) || isSetApart(at);
    while (end > start + 1 && isFooter(end - 1)) end--;
    const hasTotal = body.slice(end).some((i) => TOTAL.test(labelOf(rows[i])));
    const isSubtotal = (label: string) => SUBTOTAL.test(label) || GROUP_TOTAL.test(label);
    body = body.filter((i, at) => {
      const row = rows[i];
      const isRepeat = header >= 0 && row[0] === rows[header][0] && String(row) === String(rows[header]);
      const isData =
        at >= start &&
        at < end &&
        !isRepeat &&
        !(hasTotal && isSubtotal(labelOf(row))) &&
        !(isComment(row) && !isTypical(row, kinds));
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
  const labels = body.slice(0, SAMPLE_ROWS).map((i) => rows[i][0]);
  const names = header < 0 ? kinds.map(() => '') : readNames(rows[header], kinds, labels);
  checkShape(body.length, names.length);
  checkWidths(rows, body, names.length, delimiter, notes);

  const cells = names.map(() => new Array<Cell>(body.length));
  body.forEach((i, at) => {
    for (let j = 0; j < cells.length; j++) cells[j][at] = rows[i][j] ?? '';
  });
  const columns = names
    .map((name, j) => ({ name, cells: cells[j] }))
    .filter((column) => column.name !== '' || column.cells.some((cell) => cell !== ''));
  const rowLabels = header >= 0 && startsWithRowNumbers(columns);
  return { columns: nameUniquely(columns, notes), rowNumbers: body.map((i) => i + 1), rowLabels };
}

/** They may be shuffled or have gaps. Beside one other column, or if they are years, they are data. */
function startsWithRowNumbers([first, ...others]: Layout['columns']): boolean {
  const isUnnamed = (name: string) => /^(?:Unnamed: 0|\.\.\.1)?$/.test(name);
  if (others.length < 2 || !isUnnamed(first.name) || others[0].name === '') return false;
  const { cells } = first;
  return cells.every((cell) => /^\d+$/.test(`${cell}`)) && !cells.every(isYear) && new Set(cells).size === cells.length;
}

/** The row that has all of a model's names. Those given to a file with no header could be met by chance. */
function findNames(rows: Row[], top: number[], names: readonly string[]): number | undefined {
  if (names.every((name) => /^\d{1,3}$/.test(name))) return undefined;
  return top.find((i) => {
    const cells = new Set(rows[i].map((cell) => fold(`${cell}`)));
    return names.every((name) => cells.has(fold(name)));
  });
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
const labelOf = (row: Row) => `${row.find((cell) => cell !== '')}`;
const isLoneText = (row: Row) => filled(row).length === 1 && kindOf(labelOf(row)) === 'text';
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
  if (isNumbering(rows[top[0]])) return top[0];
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
    if (isComment(row)) return at === first - 1 && [0, +(row[0] === '#')].includes(filled(row).length - kinds.length);
    const isBesideLabels = row[0] === '' && filled(row).length === kinds.length - 1;
    return (
      (isWide(row, kinds) || isBesideLabels) && clashes > 0 && (clashes >= fits || at === 0 || hasYears(row, kinds))
    );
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

/** pandas names columns 0, 1, 2, … A shorter run than four, with no row labels before it, is as likely data. */
function isNumbering(row: Row): boolean {
  const skipped = +(row[0] === '');
  return row.length >= 4 - skipped && row.slice(skipped).every((cell, j) => cell === j);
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
  return (
    row.every((cell) => /^\p{P}*$/u.test(`${cell}`)) ||
    (fits === 0 && (clashes > 1 || (clashes === 1 && looksLikeUnits(row))))
  );
}

function isRemark(row: Row, kinds: Kind[]): boolean {
  if (kinds.length > 1 && REMARK.test(labelOf(row)) && !isTypical(row, kinds)) return true;
  const { fits, clashes } = agreement(row, kinds);
  const isShort = row.length < kinds.length;
  return (
    (fits === 0 || isShort) &&
    (isShort ? fits === 0 || clashes > 0 : (!isWide(row, kinds) && clashes > 0) || isPaddedPhrase(row, kinds))
  );
}

/** Words that a spreadsheet has padded to the table's width. In two columns, a few could be a name with no value. */
function isPaddedPhrase(row: Row, kinds: Kind[]): boolean {
  const words = kinds.length > 2 ? /\p{L}:? \S/u : /\p{L} \S+ \S+ |: /u;
  return kinds.length > 1 && isLoneText(row) && words.test(labelOf(row));
}

/** A last row labelled as a total, unless other rows have that label too. */
function isTotal(rows: Row[], body: number[], at: number, kinds: Kind[]): boolean {
  const row = rows[body[at]];
  const j = row.findIndex((cell) => cell !== '');
  const isSummary = (i = body[0]) => TOTAL.test(labelOf(rows[i])) || STATISTIC.test(labelOf(rows[i]));
  const isLabelled =
    TOTAL.test(`${row[j]}`) ||
    (isSummary(body[at]) && (holdsValues(kinds[j]) || isSummary(body[at - 1]) || isSummary(body[at + 1])));
  return isLabelled && (holdsValues(kinds[j]) || !body.some((i, k) => k < at && rows[i][j] === row[j]));
}

function readNames(row: Row, kinds: Kind[], firstCells: Cell[]): string[] {
  const width = kinds.length;
  const names = row.map((cell) => `${cell}`.normalize().replace(/\s+/g, ' '));
  if (names[0] === '#' && names.length > width) names.shift();
  else names[0] = names[0].replace(/^# /, '');
  // R writes no name above its row names.
  if (names.length === width - 1 && kinds[width - 1] !== 'missing' && areLabels(firstCells, kinds[0]))
    names.unshift('');
  return names;
}

/** A few numbers in no order are as likely to be the halves of cells such as 12,5. */
function areLabels(cells: Cell[], kind: Kind): boolean {
  if (kind === 'date' || new Set(cells).size < cells.length) return false;
  return kind === 'text' || cells.length >= 30 || cells.every((cell, i) => i === 0 || +cell > +cells[i - 1]);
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
