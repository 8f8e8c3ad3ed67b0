// A reflector is I − v vᵀ with ‖v‖² = 2, or v = 0 for none, so it needs no separate factor.
import { address, float, get, int, magnitude, root, set } from '@predictors/core/lanes';
import { addScaled, dot, scaleLine } from './parts/lines';

export { addScaled, dot, scaleLine };

/**
 * Replaces x by the reflector that takes it to a multiple of the first axis, and returns the multiple.
 * The matrix must be scaled to about 1, so that a tail whose squares underflow is negligible.
 */
export function makeReflector(x: address, n: int): float {
  const head = get(x, 0);
  const tail = dot(x + 8, x + 8, n - 1);
  if (tail < 1e-290) {
    scaleLine(x, n, 0.0);
    return head;
  }
  const length = root(head * head + tail);
  const image = head < 0.0 ? length : -length;
  set(x, 0, head - image);
  scaleLine(x, n, 1.0 / root(length * (length + magnitude(head))));
  return image;
}

/** Reflects `count` lines of n numbers. */
export function reflect(v: address, lines: address, stride: int, count: int, n: int): void {
  for (let i = 0; i < count; i++) {
    const line = lines + i * stride * 8;
    addScaled(line, v, n, -dot(line, v, n));
  }
}

/** Reflects an n × n block across its lines, mixing them. `sum` is n zeros to work in. */
export function reflectAcross(v: address, lines: address, stride: int, n: int, sum: address): void {
  for (let i = 0; i < n; i++) addScaled(sum, lines + i * stride * 8, n, get(v, i));
  for (let i = n - 1; i >= 0; i--) addScaled(lines + i * stride * 8, sum, n, -get(v, i));
}
