/** A block of more rows than this is split in two, and also stands as a few nodes. */
const LEAF = 32;

/** Weighted points on a line, three numbers each: the position, the weight w, and w·y. */
export type Points = Float64Array;

/** A range of sorted rows. */
export interface Block {
  readonly start: number;
  readonly end: number;
  readonly low: number;
  readonly high: number;
  /** Where its nodes start in the summary's `nodes`. Their positions count from `low`. */
  readonly at: number;
  readonly left: Block | undefined;
  readonly right: Block | undefined;
}

export interface Summary {
  readonly root: Block;
  readonly nodes: Points;
}

/**
 * Replaces each block of rows by `count` Chebyshev nodes with weights Σ w·Lᵢ(x), Lᵢ being Lagrange's basis. Any
 * polynomial of degree under `count` then has the same weighted sum over the nodes as over the rows.
 */
export function summarize(rows: Points, count: number): Summary {
  const angles = Float64Array.from({ length: count }, (_, i) => (i + 0.5) / count);
  // Smoothstep spaces them as cosines would, but with the same bits on every engine.
  const positions = angles.map((t) => t * t * (3 - 2 * t));
  const factors = positions.map((x) => 1 / positions.reduce((product, other) => product * (x - other || 1), 1));
  const basis = new Float64Array(count);
  const nodes = new Float64Array(count * 3 * (Math.ceil((4 * rows.length) / (3 * LEAF)) + 1));
  let used = 0;

  function build(start: number, end: number): Block {
    const low = rows[3 * start];
    const high = rows[3 * end - 3];
    const at = used;
    used += 3 * count;
    const middle = (start + end) >> 1;
    const left = end - start > LEAF ? build(start, middle) : undefined;
    const right = left && build(middle, end);
    const absorb = (points: Points, from: number, to: number, shift: number) => {
      for (; from < to; from += 3) {
        const x = (points[from] + shift) / (high - low) || 0;
        // Products from each side give every Lᵢ with no division.
        for (let i = 0, product = 1; i < count; product *= x - positions[i++]) basis[i] = product * factors[i];
        for (let i = count - 1, product = 1; i >= 0; product *= x - positions[i--]) {
          nodes[at + 3 * i + 1] += product * basis[i] * points[from + 1];
          nodes[at + 3 * i + 2] += product * basis[i] * points[from + 2];
        }
      }
    };
    for (let i = 0; i < count; i++) nodes[at + 3 * i] = positions[i] * (high - low);
    if (!right) absorb(rows, 3 * start, 3 * end, -low);
    else for (const child of [left, right]) absorb(nodes, child.at, child.at + 3 * count, child.low - low);
    return { start, end, low, high, at, left, right };
  }
  return { root: build(0, rows.length / 3), nodes };
}
