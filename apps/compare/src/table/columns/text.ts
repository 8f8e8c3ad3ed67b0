import { fold } from '../findColumn';
import { quote } from '../TableError';
import type { Cells, Context, Scan } from './scan';

const MAX_CATEGORIES = 1000;

export function scanText({ name, cells }: Cells, { notes }: Context): Scan {
  // Equal cells share one string, which also lets go of the file's text.
  const spellings = new Map<unknown, string | null>([['', null]]);
  const values = cells.map((cell) => {
    let value = spellings.get(cell);
    if (value === undefined) {
      value = `${cell}`.normalize().replace(/[\u00a0\u202f]/g, ' ');
      if (spellings.size <= MAX_CATEGORIES) spellings.set(cell, value);
    }
    return value;
  });
  if (spellings.size > MAX_CATEGORIES) return () => ({ type: 'text', values, reading: 'text, with very many values' });

  const categories = new Set([...spellings.values()].filter((value) => value !== null));
  const folded = new Map<string, string>();
  for (const category of categories) {
    const key = fold(category).replace(/\.$/, '');
    const twin = folded.get(key);
    if (twin) {
      notes.push(`Column ${quote(name)} has both ${quote(twin)} and ${quote(category)}, which count as different.`);
      break;
    }
    folded.set(key, category);
  }
  return () => ({ type: 'text', values, reading: `text, ${categories.size} different` });
}
