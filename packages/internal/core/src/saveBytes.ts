import { fail } from './errors';

/** A large typed array as base64 of its little-endian bytes: exact, and half the size of decimals. */
export function saveBytes({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let binary = '';
  for (let at = 0; at < byteLength; at += 8192) {
    binary += String.fromCharCode.apply(null, bytes.subarray(at, at + 8192) as unknown as number[]);
  }
  return btoa(binary);
}

/** The caller checks the length and the values. */
export function restoreBytes<List>(
  caller: string,
  name: string,
  saved: unknown,
  List: new (buffer: ArrayBuffer) => List,
): List {
  try {
    const binary = atob(saved as string);
    const bytes = new Uint8Array(binary.length);
    for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
    if (typeof saved === 'string') return new List(bytes.buffer);
  } catch {}
  fail(caller, `${name} is damaged: it must be the base64 text that toJSON() wrote`, TypeError);
}
