import { isCurrency, parseNumber } from '../cells/parseNumber';
import { fold } from '../findColumn';
import { quote, TableError } from '../TableError';
import type { Decimal } from '../types';
import { type Cells, type Clues, type Context, locate, only, type Scan } from './scan';

const PLAIN = /^-?\d+(?:\.\d+)?(?:e[-+]?\d\d?)?$/i;
const COULD_BE_THOUSANDS = /^-?[1-9]\d{0,2}\.\d{3}$/;
const CODE = /^0\d{4,}$/;
const TRUTH = /^(?:(true|wahr|vrai|verdadero)|false|falsch|faux|falso)$/i;
/** Among numbers these mean missing; among words they may be a category. */
const NO_NUMBER = /^(?:none|nil|missing|undefined)$/i;
/** With this share of numbers, the other cells are mistakes rather than categories. */
const MOSTLY = 0.75;

/** Gives nothing if the column is text. */
export function scanNumbers(column: Cells, clues: Clues, context: Context): Scan | undefined {
  const { name, cells, forced } = column;
  const { options, notes, delimiter, earlier } = context;
  if (cells.some(Boolean) && cells.every((cell) => cell === '' || TRUTH.test(`${cell}`))) {
    const values = cells.map((cell) => (cell === '' ? null : +Boolean(TRUTH.exec(`${cell}`)?.[1])));
    return () => ({ type: 'number', values, reading: 'true and false, as 1 and 0' });
  }

  const values = new Array<number | null>(cells.length);
  const proven = new Set<Decimal>();
  const unitRows = new Map<string, number>();
  // Cells such as 1,234 hold their value with a decimal point until the mark is known.
  const doubtful: number[] = [];
  let [numbers, strays, stray, bare] = [0, 0, -1, -1];
  let hasPoint = false;
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    if (cell === '') values[i] = null;
    else if (typeof cell === 'number' || PLAIN.test(cell)) {
      values[i] = +cell;
      numbers++;
      if (bare < 0 && +cell !== 0) bare = i;
      // A workbook's or JSON's own numbers say nothing of how its text is written.
      if (typeof cell === 'number') hasPoint ||= delimiter !== undefined && !Number.isInteger(cell);
      else if (cell[0] === '0' && !forced && CODE.test(cell)) return undefined;
      else if (COULD_BE_THOUSANDS.test(cell)) doubtful.push(i);
      else hasPoint ||= cell.includes('.');
    } else {
      const amount = parseNumber(cell);
      values[i] = amount ? (Number.isNaN(amount.point) ? amount.comma : amount.point) : null;
      if (!amount) {
        if (!NO_NUMBER.test(cell) && strays++ === 0) stray = i;
        if (strays > cells.length / 2 && !forced) return undefined;
        continue;
      }
      numbers++;
      if (amount.unit === '') bare = bare < 0 ? i : bare;
      else if (!unitRows.has(amount.unit)) unitRows.set(amount.unit, i);
      if (Number.isNaN(amount.point)) proven.add('comma');
      else if (Number.isNaN(amount.comma)) proven.add('point');
      else if (amount.point !== amount.comma) doubtful.push(i);
    }
  }

  if (hasPoint) proven.add('point');
  const units = [...unitRows.keys()];
  // A bare number fits among prices, but 900 among 5k, or 0.1 among 5%, is on another scale.
  const isMixed = units.length > 1 || (units.length === 1 && bare >= 0 && !isCurrency(units[0]));
  const asText = { label: 'Read the column as text', options: { text: [name] } };
  if (!forced && (numbers === 0 || numbers < MOSTLY * (numbers + strays))) {
    if (numbers > 0 && numbers >= strays) {
      notes.push(`${locate(column, stray, context)}, so it is text; --number makes such cells missing.`);
    }
    return undefined;
  }
  if (isMixed) {
    const where = locate(column, unitRows.get(units[units.length - 1]) as number, context);
    const other = quote(cells[units.length > 1 ? (unitRows.get(units[0]) as number) : bare]);
    notes.push(
      `${where}, and also ${other}. ${forced ? 'The units were ignored.' : 'The units differ, so it is text; --number ignores them.'}`,
    );
    if (!forced) return undefined;
  }
  if (strays > 0) {
    const problem = `${locate(column, stray, context)}, which is not a number.`;
    if (forced) notes.push(`${problem} Such cells count as missing: ${strays}.`);
    else {
      throw new TableError(`${problem} Name it with --missing, or give the column to --number, --text or --drop.`, [
        { label: 'Treat such cells as missing', options: { number: [name] } },
        asText,
      ]);
    }
  }
  if (units.length === 1) context.used.units.set(name, units[0]);
  if (earlier && column.isNeeded && numbers > 0 && !forced) checkUnit(name, units[0] ?? '', context);
  for (const decimal of proven) clues.decimals.add(decimal);
  if (proven.size > 1) notes.push(`Column ${quote(name)} has both decimal points and decimal commas.`);

  return () => {
    // Where commas or spaces part the cells, and in typed formats, 1.234 is a fraction by custom.
    const isCustomary = delimiter !== ';' && delimiter !== '\t' && doubtful.every((i) => !`${cells[i]}`.includes(','));
    // A file with another delimiter may come from another country.
    const inherited = delimiter === undefined || delimiter === earlier?.delimiter ? earlier?.decimal : undefined;
    const decimal =
      only(proven) ?? options.decimal ?? only(clues.decimals) ?? inherited ?? (isCustomary ? 'point' : undefined);
    if (decimal && proven.size + doubtful.length > 0) context.used.decimals.add(decimal);
    if (!decimal && doubtful.length > 0) {
      const { point, comma } = parseNumber(`${cells[doubtful[0]]}`) ?? {};
      throw new TableError(
        `${locate(column, doubtful[0], context)}, which could be ${point} or ${comma}. Settle it with --decimal point or --decimal comma.`,
        [
          { label: `It is ${point}`, options: { decimal: 'point' } },
          { label: `It is ${comma}`, options: { decimal: 'comma' } },
        ],
      );
    }
    if (decimal === 'comma') for (const i of doubtful) values[i] = parseNumber(`${cells[i]}`)?.comma ?? null;
    const mark = decimal === 'comma' && (proven.size > 0 || doubtful.length > 0) ? ' with a decimal comma' : '';
    return { type: 'number', values, reading: `numbers${mark}${units.length === 1 ? `, in ${units[0]}` : ''}` };
  };
}

/** Units are dropped, so 300 g would otherwise pass for 300 kg, and 12% for twelve times the whole. */
function checkUnit(name: string, unit: string, { earlier, notes }: Context): void {
  const [, fitted = ''] = earlier?.units?.find(([column]) => fold(column) === fold(name)) ?? [];
  if (fold(unit) === fold(fitted)) return;
  const describe = (each: string) => (each ? `numbers in ${quote(each)}` : 'plain numbers');
  const problem = `Column ${quote(name)} has ${describe(unit)}, but the model was fitted to ${describe(fitted)}.`;
  if (unit && fitted) {
    throw new TableError(`${problem} Convert them, or give the column to --number to ignore the unit.`, [
      { label: 'Ignore the unit', options: { number: [name] } },
    ]);
  }
  if (unit + fitted === '%') notes.push(`${problem} 12% counts as 12, not 0.12.`);
}
