const SLAB = 8192;
let slab: ArrayBuffer;
let used = SLAB;

/**
 * Up to a few thousand zeros to work in, cut from a shared slab because a buffer of their own would cost more than
 * a small matrix's arithmetic. No piece is used twice, and none may be handed to the user.
 */
export function borrow(count: number): Float64Array {
  if (used + count >= SLAB) {
    slab = new ArrayBuffer(8 * SLAB);
    used = 0;
  }
  used += count;
  return new Float64Array(slab, 8 * (used - count), count);
}
