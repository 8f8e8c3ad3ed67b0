// The operations that kernels are written in, one lane wide. simd.ts has the same names for WebAssembly.
// Memory is reached as (address in bytes, index in elements), like an array.
import { f32, f64, i32, u8 } from './memory';

export type int = number;
export type float = number;
export type address = number;
/** `LANES` doubles. A comparison's result is only for `keep`. */
export type Vec = number;
/** `LANES32` 32-bit floats. */
export type Vec32 = number;

export const LANES: int = 1;
export const LANES32: int = 1;
/** 1.5 · 2⁵² + 1023. Adding it rounds to a whole number. */
export const ROUNDER: float = 6755399441056767;

export const get = (at: address, i: int): float => f64[(at >> 3) + i];
export const getInt = (at: address, i: int): int => i32[(at >> 2) + i];
export const getU8 = (at: address, i: int): int => u8[at + i];
export function set(at: address, i: int, x: float): void {
  f64[(at >> 3) + i] = x;
}
export function setInt(at: address, i: int, x: int): void {
  i32[(at >> 2) + i] = x;
}
export function setU8(at: address, i: int, x: int): void {
  u8[at + i] = x;
}
export function copyBytes(to: address, from: address, bytes: int): void {
  u8.copyWithin(to, from, from + bytes);
}
export function zeroBytes(at: address, bytes: int): void {
  u8.fill(0, at, at + bytes);
}
/** Adds to the two doubles at `at`. */
export function addPair(at: address, first: float, second: float): void {
  f64[at >> 3] += first;
  f64[(at >> 3) + 1] += second;
}

/** Towards zero. The value must fit in 32 bits. */
export const toInt = (x: float): int => x | 0;
/** 1 or 0, with no branch. */
export const oneIf = (condition: boolean): int => +condition;
export const magnitude = (x: float): float => Math.abs(x);
export const root = (x: float): float => Math.sqrt(x);

export const load: (at: address, i: int) => Vec = get;
export const loadSplat: (at: address, i: int) => Vec = get;
export const store: (at: address, i: int, v: Vec) => void = set;
export const splat = (x: float): Vec => x;
export const add = (a: Vec, b: Vec): Vec => a + b;
export const sub = (a: Vec, b: Vec): Vec => a - b;
export const mul = (a: Vec, b: Vec): Vec => a * b;
export const div = (a: Vec, b: Vec): Vec => a / b;
/** a · b + c, fused where the engine can, so its last bit differs between engines: never use it to predict. */
export const mulAdd = (a: Vec, b: Vec, c: Vec): Vec => a * b + c;
/** sum + x², never fused. */
export const addSquare = (sum: Vec, x: Vec): Vec => sum + x * x;
export const abs = (a: Vec): Vec => Math.abs(a);
export const sqrt = (a: Vec): Vec => Math.sqrt(a);
export const min = (a: Vec, b: Vec): Vec => (b < a ? b : a);
export const max = (a: Vec, b: Vec): Vec => (a < b ? b : a);
export const less = (a: Vec, b: Vec): Vec => +(a < b);
export const lessOrEqual = (a: Vec, b: Vec): Vec => +(a <= b);
/** `a` where the comparison holds, and 0 elsewhere. */
export const keep = (mask: Vec, a: Vec): Vec => (mask ? a : 0);
// Remembered, because raising to a power takes as long as all the rest of a Gaussian smoother.
let powers: Float64Array | undefined;
/** 2ᵏ from k + `ROUNDER`, for a whole k from −1022 to 1023. */
export function pow2(sum: Vec): Vec {
  const k = (sum - ROUNDER) | 0;
  powers ??= new Float64Array(2046);
  powers[k + 1022] ||= 2 ** k;
  return powers[k + 1022];
}
/** The leading 26 bits, so that the product of two such halves is exact. The forms may split at different places. */
export const highHalf = (a: Vec): Vec => a * 134217729 - (a * 134217729 - a);
export const sumLanes = (a: Vec): float => a;
export const minLanes = (a: Vec): float => a;
export const maxLanes = (a: Vec): float => a;

// Scalar arithmetic stays in doubles and rounds on storing, so it agrees with WebAssembly only to 32-bit precision.
export const load32 = (at: address, i: int): Vec32 => f32[(at >> 2) + i];
export const loadSplat32 = load32;
export function store32(at: address, i: int, v: Vec32): void {
  f32[(at >> 2) + i] = v;
}
export const splat32 = splat;
export const add32 = add;
export const sub32 = sub;
export const mul32 = mul;
export const div32 = div;
export const mulAdd32 = mulAdd;
export const sqrt32 = sqrt;
export const min32 = min;
export const max32 = max;
export const less32 = less;

/** `LANES32` 32-bit integers, each of which may hold two of 16 bits. All their arithmetic wraps around. */
export type VecInt = number;
export const loadInts: (at: address, i: int) => VecInt = getInt;
export const loadSplatInt = loadInts;
export const splatInt = (x: int): VecInt => x;
/** Adds the squared differences of both 16-bit halves. */
export function addSquaredGaps(sum: VecInt, a: VecInt, b: VecInt): VecInt {
  const low = ((a - b) << 16) >> 16;
  const high = (a - (b & -65536)) >> 16;
  return (sum + low * low + high * high) | 0;
}
/** Bit k is set where lane k of `a` is the greater. */
export const greaterBits = (a: VecInt, b: VecInt): int => +(a > b);
/** The place of the lowest bit that is set. */
export const lowestBit = (bits: int): int => 31 - Math.clz32(bits & -bits);
