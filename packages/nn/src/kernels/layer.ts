import { add, address, float, int, LANES, load, loadSplat, max, mul, splat, store } from '@predictors/core/lanes';

/**
 * max(θᵀ(1, z), floor) for 16 rows, held with each unit's 16 values together.
 * The lanes are rows, so each sum is taken in the order of `applyLayer` and has the same bits.
 */
export function applyLayerToBlock(
  to: address,
  z: address,
  theta: address,
  inputs: int,
  outputs: int,
  floor: float,
): void {
  const lowest = splat(floor);
  for (let j = 0; j < outputs; j++) {
    for (let row = 0; row < 16; row += 8 * LANES) {
      let weight = theta + j * 8;
      let s0 = loadSplat(weight, 0);
      let s1 = s0;
      let s2 = s0;
      let s3 = s0;
      let s4 = s0;
      let s5 = s0;
      let s6 = s0;
      let s7 = s0;
      for (let at = z + row * 8; at < z + inputs * 128; at += 128) {
        weight += outputs * 8;
        const w = loadSplat(weight, 0);
        s0 = add(s0, mul(w, load(at, 0)));
        s1 = add(s1, mul(w, load(at, LANES)));
        s2 = add(s2, mul(w, load(at, 2 * LANES)));
        s3 = add(s3, mul(w, load(at, 3 * LANES)));
        s4 = add(s4, mul(w, load(at, 4 * LANES)));
        s5 = add(s5, mul(w, load(at, 5 * LANES)));
        s6 = add(s6, mul(w, load(at, 6 * LANES)));
        s7 = add(s7, mul(w, load(at, 7 * LANES)));
      }
      const at = to + j * 128 + row * 8;
      store(at, 0, max(s0, lowest));
      store(at, LANES, max(s1, lowest));
      store(at, 2 * LANES, max(s2, lowest));
      store(at, 3 * LANES, max(s3, lowest));
      store(at, 4 * LANES, max(s4, lowest));
      store(at, 5 * LANES, max(s5, lowest));
      store(at, 6 * LANES, max(s6, lowest));
      store(at, 7 * LANES, max(s7, lowest));
    }
  }
}
