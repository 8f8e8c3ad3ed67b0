import { add, address, float, int, LANES, load, loadSplat, max, mul, splat, store } from '@predictors/core/lanes';

/**
 * max(θᵀ(1, z), floor) for 16 rows, held with each unit's 16 values together. Units go in pairs, so `to` needs
 * room for a spare one. The lanes are rows, so each sum is taken in the order of `applyLayer` and has the same bits.
 */
export function applyLayerToBlock(
  to: address,
  z: address,
  theta: address,
  inputs: int,
  outputs: int,
  floor: float,
): void {
  const line = outputs * 8;
  const end = z + inputs * 128;
  const lowest = splat(floor);
  for (let j = 0; j < line; j += 16) {
    for (let row = 0; row < 128; row += 32 * LANES) {
      let weight = theta + j;
      let s00 = loadSplat(weight, 0);
      let s01 = s00;
      let s02 = s00;
      let s03 = s00;
      let s10 = loadSplat(weight, 1);
      let s11 = s10;
      let s12 = s10;
      let s13 = s10;
      for (let at = z + row; at < end; at += 128) {
        weight += line;
        const w0 = loadSplat(weight, 0);
        const w1 = loadSplat(weight, 1);
        let x = load(at, 0);
        s00 = add(s00, mul(w0, x));
        s10 = add(s10, mul(w1, x));
        x = load(at, LANES);
        s01 = add(s01, mul(w0, x));
        s11 = add(s11, mul(w1, x));
        x = load(at, 2 * LANES);
        s02 = add(s02, mul(w0, x));
        s12 = add(s12, mul(w1, x));
        x = load(at, 3 * LANES);
        s03 = add(s03, mul(w0, x));
        s13 = add(s13, mul(w1, x));
      }
      const at = to + j * 16 + row;
      store(at, 0, max(s00, lowest));
      store(at, LANES, max(s01, lowest));
      store(at, 2 * LANES, max(s02, lowest));
      store(at, 3 * LANES, max(s03, lowest));
      store(at, 16, max(s10, lowest));
      store(at, 16 + LANES, max(s11, lowest));
      store(at, 16 + 2 * LANES, max(s12, lowest));
      store(at, 16 + 3 * LANES, max(s13, lowest));
    }
  }
}
