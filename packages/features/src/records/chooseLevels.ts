import type { Survey } from './surveyFields';
import { readLevel } from './values';

/** Up to this many values are levels even if none repeats, as in a table of the months. */
export const FEW_LEVELS = 12;
/** Past this many levels, one needs `COMMON_COUNT` rows to earn a column. */
const MANY_LEVELS = 100;
const COMMON_COUNT = 5;
const MOST_LEVELS = 500;
/** A long table gets fewer levels, down to `MANY_LEVELS`, to keep a category's columns within 256 MiB. */
const MOST_CELLS = 2 ** 25;

/** The levels that get a column, and the rest. An identifier has none, unless it was `declared` a category. */
export function chooseLevels(
  words: Survey['words'],
  declared: boolean,
  maxLevels: number | undefined,
): { levels: string[]; rare: string[] } {
  const counts = new Map<string, number>();
  let rows = 0;
  for (const [value, { count }] of words) {
    const level = readLevel(value) as string;
    counts.set(level, (counts.get(level) ?? 0) + count);
    rows += count;
  }
  let singles = 0;
  for (const count of counts.values()) singles += +(count === 1);
  // The share of values seen once is the chance that a new row's is unseen (Good and Turing).
  if (!declared && counts.size > FEW_LEVELS && singles > rows / 2) return { levels: [], rare: [] };

  const fewest = declared || maxLevels || counts.size <= MANY_LEVELS ? 1 : COMMON_COUNT;
  const affordable = Math.max(MANY_LEVELS, Math.min(MOST_LEVELS, MOST_CELLS / rows));
  const commonest = [...counts]
    .filter(([, count]) => count >= fewest)
    .sort(([a, countA], [b, countB]) => countB - countA || (a < b ? -1 : 1))
    .slice(0, maxLevels ?? (declared ? Infinity : affordable));
  const levels = commonest.map(([level]) => level).sort();
  if (levels.every((level) => Number.isFinite(+level))) levels.sort((a, b) => +a - +b);
  for (const level of levels) counts.delete(level);
  return { levels, rare: [...counts.keys()] };
}
