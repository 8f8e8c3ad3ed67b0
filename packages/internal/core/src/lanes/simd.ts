// The WebAssembly form of scalar.ts, which documents each name. Only AssemblyScript reads this file.

export type int = i32;
export type float = f64;
export type address = i32;
export type Vec = v128;
export type Vec32 = v128;

export const LANES: int = 2;
export const LANES32: int = 4;
export const ROUNDER: float = 6755399441056767.0;

export function get(at: address, i: int): float {
  return f64.load(at + (i << 3));
}
export function getInt(at: address, i: int): int {
  return i32.load(at + (i << 2));
}
export function getU8(at: address, i: int): int {
  return i32.load8_u(at + i);
}
export function set(at: address, i: int, x: float): void {
  f64.store(at + (i << 3), x);
}
export function setInt(at: address, i: int, x: int): void {
  i32.store(at + (i << 2), x);
}
export function setU8(at: address, i: int, x: int): void {
  i32.store8(at + i, x);
}
export function copyBytes(to: address, from: address, bytes: int): void {
  memory.copy(to, from, bytes);
}
export function zeroBytes(at: address, bytes: int): void {
  memory.fill(at, 0, bytes);
}
export function addPair(at: address, first: float, second: float): void {
  v128.store(at, add(v128.load(at), f64x2.replace_lane(splat(first), 1, second)));
}

export function toInt(x: float): int {
  return i32(x);
}
export function oneIf(condition: boolean): int {
  return i32(condition);
}
export function magnitude(x: float): float {
  return f64.abs(x);
}
export function root(x: float): float {
  return f64.sqrt(x);
}

export function load(at: address, i: int): Vec {
  return v128.load(at + (i << 3));
}
export function loadSplat(at: address, i: int): Vec {
  return v128.load64_splat(at + (i << 3));
}
export function store(at: address, i: int, v: Vec): void {
  v128.store(at + (i << 3), v);
}
export function splat(x: float): Vec {
  return f64x2.splat(x);
}
export function add(a: Vec, b: Vec): Vec {
  return f64x2.add(a, b);
}
export function sub(a: Vec, b: Vec): Vec {
  return f64x2.sub(a, b);
}
export function mul(a: Vec, b: Vec): Vec {
  return f64x2.mul(a, b);
}
export function div(a: Vec, b: Vec): Vec {
  return f64x2.div(a, b);
}
export function mulAdd(a: Vec, b: Vec, c: Vec): Vec {
  return ASC_FEATURE_RELAXED_SIMD ? f64x2.relaxed_madd(a, b, c) : add(mul(a, b), c);
}
export function addSquare(sum: Vec, x: Vec): Vec {
  return add(sum, mul(x, x));
}
export function abs(a: Vec): Vec {
  return f64x2.abs(a);
}
export function sqrt(a: Vec): Vec {
  return f64x2.sqrt(a);
}
export function min(a: Vec, b: Vec): Vec {
  return f64x2.pmin(a, b);
}
export function max(a: Vec, b: Vec): Vec {
  return f64x2.pmax(a, b);
}
export function less(a: Vec, b: Vec): Vec {
  return f64x2.lt(a, b);
}
export function lessOrEqual(a: Vec, b: Vec): Vec {
  return f64x2.le(a, b);
}
export function keep(mask: Vec, a: Vec): Vec {
  return v128.and(mask, a);
}
// The low bits of the sum are the biased exponent.
export function pow2(sum: Vec): Vec {
  return i64x2.shl(sum, 52);
}
export function highHalf(a: Vec): Vec {
  return v128.and(a, i64x2.splat(-134217728));
}
export function sumLanes(a: Vec): float {
  return f64x2.extract_lane(a, 0) + f64x2.extract_lane(a, 1);
}
export function minLanes(a: Vec): float {
  return f64.min(f64x2.extract_lane(a, 0), f64x2.extract_lane(a, 1));
}
export function maxLanes(a: Vec): float {
  return f64.max(f64x2.extract_lane(a, 0), f64x2.extract_lane(a, 1));
}

export function load32(at: address, i: int): Vec32 {
  return v128.load(at + (i << 2));
}
export function loadSplat32(at: address, i: int): Vec32 {
  return v128.load32_splat(at + (i << 2));
}
export function store32(at: address, i: int, v: Vec32): void {
  v128.store(at + (i << 2), v);
}
export function splat32(x: float): Vec32 {
  return f32x4.splat(f32(x));
}
export function add32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.add(a, b);
}
export function sub32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.sub(a, b);
}
export function mul32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.mul(a, b);
}
export function div32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.div(a, b);
}
export function mulAdd32(a: Vec32, b: Vec32, c: Vec32): Vec32 {
  return ASC_FEATURE_RELAXED_SIMD ? f32x4.relaxed_madd(a, b, c) : add32(mul32(a, b), c);
}
export function sqrt32(a: Vec32): Vec32 {
  return f32x4.sqrt(a);
}
export function min32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.pmin(a, b);
}
export function max32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.pmax(a, b);
}
export function less32(a: Vec32, b: Vec32): Vec32 {
  return f32x4.lt(a, b);
}

export type VecInt = v128;
export function loadInts(at: address, i: int): VecInt {
  return v128.load(at + (i << 2));
}
export function loadSplatInt(at: address, i: int): VecInt {
  return v128.load32_splat(at + (i << 2));
}
export function splatInt(x: int): VecInt {
  return i32x4.splat(x);
}
export function addSquaredGaps(sum: VecInt, a: VecInt, b: VecInt): VecInt {
  const gaps = i16x8.sub(a, b);
  return i32x4.add(sum, i32x4.dot_i16x8_s(gaps, gaps));
}
export function greaterBits(a: VecInt, b: VecInt): int {
  return i32x4.bitmask(i32x4.gt_s(a, b));
}
export function lowestBit(bits: int): int {
  return i32.ctz(bits);
}
