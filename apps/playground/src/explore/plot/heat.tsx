import { scale } from '@observablehq/plot';
import { range } from 'd3-array';
import { formatNumber } from '../../ui/format';
import type { Sample } from '../data/sample';

export const heatScale = ({ ranges }: Sample) =>
  ({ type: 'linear', scheme: 'viridis', domain: ranges[2], clamp: true }) as const;

export function heatColor(sample: Sample): (y: number) => string {
  return scale({ color: heatScale(sample) }).apply;
}

export function HeatLegend({ sample }: { sample: Sample }) {
  const [low, high] = sample.ranges[2];
  const color = heatColor(sample);
  const stops = range(9).map((i) => color(low + (i / 8) * (high - low)));
  return (
    <span class="ramp">
      {sample.labels[2]}: {formatNumber(low)}
      <i style={{ background: `linear-gradient(to right, ${stops})` }} />
      {formatNumber(high)}
    </span>
  );
}
