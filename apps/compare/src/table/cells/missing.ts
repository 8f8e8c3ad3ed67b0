import type { Cell } from '../types';

const WORD = String.raw`n[./]?a\.?|nan|nat|null|\\n|<na>|\(blank\)|n[./]d\.?|k\. ?a\.`;
/** Such as #DIV/0! or #WERT!, in any language. Only a few end in neither ! nor ?. */
const SPREADSHEET_ERROR = String.raw`#(?:[¡¿]?[\p{L}/0]+[!?]|n/[adb](?: n/a)?|na|nv)`;
const MARK = new RegExp(String.raw`^(?:${WORD}|${SPREADSHEET_ERROR}|[\p{P}−]*)$`, 'iu');

export function isMissing(cell: Cell): boolean {
  if (typeof cell === 'number') return false;
  const first = cell.charCodeAt(0);
  return !(first >= 48 && first <= 57) && MARK.test(cell);
}
