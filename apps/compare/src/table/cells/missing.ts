import type { Cell } from '../types';

const MARK =
  /^(?:n[./]?a\.?|nan|nat|null|\\n|<na>|\(blank\)|#(?:n\/a|na|div\/0!|value!|ref!|name\?|num!|null!)|[\p{P}−]*)$/iu;

export function isMissing(cell: Cell): boolean {
  if (typeof cell === 'number') return false;
  const first = cell.charCodeAt(0);
  return !(first >= 48 && first <= 57) && MARK.test(cell);
}
