import { fail, isList, show } from './errors';

/**
 * Where `y` names a column of records: that column, and the records without it, so that nothing inside
 * the caller can use the target as a feature. Any other `y` passes through.
 * A caller that leaves the column out by itself may turn `hide` off, and gets its own records back.
 */
export function splitTarget<In, Y>(caller: string, X: In, y: Y | string, hide = true): { X: In; y: Y } {
  if (typeof y !== 'string') return { X, y };
  if (!Array.isArray(X)) fail(caller, `y is the name ${show(y)}, so X must be records, not ${show(X)}`, TypeError);
  const column = new Array(X.length);
  const rest = new Array(X.length);
  let found = false;
  for (let i = 0; i < X.length; i++) {
    if (typeof X[i] !== 'object' || !X[i] || isList(X[i])) {
      fail(caller, `y is the name ${show(y)}, so X row ${i} must be a record, not ${show(X[i])}`, TypeError);
    }
    const present = Object.hasOwn(X[i], y);
    found ||= present;
    column[i] = present ? readTarget(X[i][y]) : undefined;
    if (!hide) continue;
    const { [y]: _, ...others } = X[i];
    rest[i] = others;
  }
  if (!found && X.length) {
    fail(caller, `X has no column ${show(y)} to take as y; it has ${Object.keys(X[0]).slice(0, 20).join(', ')}`);
  }
  return { X: hide ? (rest as In) : X, y: column as Y };
}

/** Records parsed from CSV hold their numbers as text. Other text is left for the learner to take or refuse. */
function readTarget(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  if (!value.trim()) return undefined;
  return isDecimal(value) ? Number(value) : value;
}

/** Text that spells a decimal number. `Number` alone would also take '', '0x1f' and 'Infinity'. */
export function isDecimal(text: string): boolean {
  return /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i.test(text);
}
