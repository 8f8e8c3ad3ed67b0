// The heap that JavaScript kernels are working in, under each of its element types.
export let f64: Float64Array;
export let f32: Float32Array;
export let i32: Int32Array;
export let u8: Uint8Array;

export function bind(heap: Float64Array): void {
  if (heap === f64) return;
  // Let go when the running code ends, or the last fit's memory would stay alive.
  if (!f64?.length) Promise.resolve(new Float64Array(0)).then(bind);
  f64 = heap;
  f32 = new Float32Array(heap.buffer);
  i32 = new Int32Array(heap.buffer);
  u8 = new Uint8Array(heap.buffer);
}
