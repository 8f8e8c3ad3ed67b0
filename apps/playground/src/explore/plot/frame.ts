import type { Range } from '../fitting/scene';

export const MARGINS = { marginLeft: 38, marginRight: 6, marginTop: 24, marginBottom: 36 };

/** The plotting area in pixels, and the way between pixels and the first two coordinates of a point. */
export function createFrame(width: number, height: number, ranges: readonly Range[]) {
  const [left, top] = [MARGINS.marginLeft, MARGINS.marginTop];
  const [right, bottom] = [width - MARGINS.marginRight, height - MARGINS.marginBottom];
  const ends: Range[] = [
    [left, right],
    [bottom, top],
  ];
  const convert = (value: number, [a, b]: Range, [c, d]: Range) => c + ((value - a) / (b - a)) * (d - c);
  return {
    left,
    top,
    right,
    bottom,
    ranges,
    x: (value: number) => convert(value, ranges[0], ends[0]),
    y: (value: number) => convert(value, ranges[1], ends[1]),
    invert: (pixel: readonly number[]) => pixel.map((value, j) => convert(value, ends[j], ranges[j])),
  };
}

export type Frame = ReturnType<typeof createFrame>;

/** An SVG path through values that are evenly spaced across the frame. */
export function curvePath(values: ArrayLike<number>, { left, right, y }: Frame): string {
  const corners = Array.from(values, (value, i) => {
    // Browsers drop a path whose coordinates are huge.
    const height = Math.max(-1e4, Math.min(1e4, y(value)));
    return `${(left + ((i + 0.5) / values.length) * (right - left)).toFixed(1)},${height.toFixed(1)}`;
  });
  return `M${corners.join('L')}`;
}
