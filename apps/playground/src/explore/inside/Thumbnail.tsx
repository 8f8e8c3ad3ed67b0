import { extent, groups } from 'd3-array';
import type { Sampled } from '../fitting/lookInside';

const SHADES = 8;

/** A function in a small SVG square, scaled to fill it: a curve of one input, or shades over two. */
export function Thumbnail({ side, values, size }: Sampled & { size: number }) {
  const [low, high] = extent(values) as number[];
  const shares = values.map((value) => (high > low ? (value - low) / (high - low) : 0));
  const cell = size / side;
  const corner = (share: number, i: number) =>
    `${(0.12 + (0.76 * i) / (side - 1)) * size},${(0.8 - 0.6 * share) * size}`;
  const square = (i: number) =>
    `M${(i % side) * cell},${size - Math.floor(i / side) * cell}h${cell}v${-cell}h${-cell}z`;
  return (
    <g class="thumbnail">
      <rect width={size} height={size} rx={values.length === side ? 5 : 1} />
      {values.length === side ? (
        <polyline points={shares.map(corner).join(' ')} />
      ) : (
        groups(shares.keys(), (i) => Math.round(shares[i] * SHADES)).map(([shade, cells]) => (
          <path key={shade} d={cells.map(square).join('')} fill-opacity={shade / SHADES} />
        ))
      )}
    </g>
  );
}
