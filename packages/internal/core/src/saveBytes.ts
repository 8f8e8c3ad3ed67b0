import { fail } from './errors';

/** A large typed array as base64 of its little-endian bytes: exact, and half the size of decimals. */
export function saveBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  return new Uint8Array(buffer, byteOffset, byteLength).toBase64();
}

/** The caller checks the length and the values. */
export function restoreBytes<List>(
  caller: string,
  name: string,
  saved: unknown,
  List: new (buffer: ArrayBuffer) => List,
): List {
  try {
    if (typeof saved === 'string') return new List(Uint8Array.fromBase64(saved).buffer);
  } catch (error) {
    // Bad text throws other kinds, so this one is no fault of the model's.
    if (error instanceof TypeError) throw error;
  }
  fail(caller, `${name} is damaged: it must be the base64 text that toJSON() wrote`, TypeError);
}
