/** Throws an error that starts with the name of the function that the user called. */
export function fail(caller: string, message: string, Kind: new (message: string) => Error = RangeError): never {
  throw new Kind(`${caller}: ${message}`);
}

/** A value as it appears in a message. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (Object(value) !== value) return String(value);
  return isList(value) ? `a list of ${value.length}` : typeof value === 'object' ? 'an object' : 'a function';
}

/** An array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
}
