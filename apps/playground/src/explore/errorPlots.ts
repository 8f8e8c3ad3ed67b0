import * as Plot from '@observablehq/plot';
import { max, median, range } from 'd3-array';
import { formatNumber } from '../ui/format';
import type { Errors } from './fitting/fitCurves';
import { formatValue, type Setting } from './settings';

/** The errors at one stop of a setting. */
type Swept = Errors & { position: number };

/** At most `most` evenly spaced positions of `size`, the first and the last among them. */
export function spread(size: number, most: number): number[] {
  const taken = Math.min(size, most);
  return range(taken).map((i) => Math.round((i * (size - 1)) / (taken - 1)));
}

export function errorPlot(errors: Swept[], { label, stops }: Setting, now: Swept, width: number): Plot.PlotOptions {
  const all = errors
    .flatMap(({ training, validation }) => [training, validation])
    .filter((error) => error !== undefined);
  // A wild fit would flatten the rest.
  const top = 1.08 * Math.min(max(all) ?? 1, 5 * (median(all) ?? 1)) || 1;
  const series = [
    { y: 'training', color: 'var(--muted)', strokeDasharray: '4 3' },
    { y: 'validation', color: 'var(--series)', strokeWidth: 2.25 },
  ];
  return {
    marginBottom: 36,
    marginTop: 24,
    x: {
      label,
      labelArrow: false,
      labelAnchor: 'center',
      domain: [0, stops.length - 1],
      inset: 8,
      ticks: spread(stops.length, stops.length < width / 24 ? stops.length : stops.length % 4 === 1 ? 5 : 6),
      tickFormat: (position) => formatValue(stops[position]),
    },
    y: {
      label: 'RMSE',
      labelArrow: false,
      domain: [0, top],
      grid: true,
      ticks: 5,
      tickSize: 0,
      tickFormat: (y) => formatNumber(y),
    },
    marks: [
      Plot.ruleY([0], { stroke: 'var(--line-strong)' }),
      Plot.ruleX([now.position], { stroke: 'var(--line-strong)' }),
      series.map(({ y, color, ...line }) => [
        Plot.line(errors, { x: 'position', y, stroke: color, clip: true, ...line }),
        errors.length
          ? Plot.dot([now], { x: 'position', y, fill: color, stroke: 'var(--card)', r: 5.5, clip: true })
          : null,
      ]),
    ],
  };
}

export function choicePlot(errors: Swept[], { stops }: Setting, now: number): Plot.PlotOptions {
  const bars = (x: keyof Errors, fill: string, dy: number) =>
    Plot.ruleY(errors, {
      y: ({ position }) => stops[position],
      x,
      dy,
      stroke: fill,
      strokeWidth: 8,
      strokeOpacity: ({ position }) => (position === now ? 1 : 0.45),
    });
  return {
    marginLeft: 80,
    marginBottom: 36,
    x: { label: 'RMSE', labelArrow: false, labelAnchor: 'center', grid: true, ticks: 5, zero: true, nice: true },
    y: { label: null, type: 'point', domain: stops, tickSize: 0 },
    marks: [bars('training', 'var(--muted)', -5), bars('validation', 'var(--series)', 5)],
  };
}

export function penaltyPlot(
  { scores, best }: { scores: readonly number[]; best: number },
  now: number,
): Plot.PlotOptions {
  const x = [...scores.keys()];
  const error = scores.map((score, degree) => score - degree);
  const bars = { x, clip: true, fillOpacity: (degree: number) => (degree === best || degree === now ? 1 : 0.45) };
  return {
    marginBottom: 36,
    marginTop: 24,
    x: { label: 'degree p', type: 'band', ticks: x.filter((degree) => degree % 2 === 0) },
    y: {
      label: 'score',
      labelArrow: false,
      domain: [0, 1.7 * scores[scores.length - 1]],
      grid: true,
      ticks: 5,
      tickSize: 0,
    },
    marks: [
      Plot.barY(x, { ...bars, y1: 0, y2: error, fill: 'var(--muted)' }),
      Plot.barY(x, { ...bars, y1: error, y2: scores, fill: 'var(--series)' }),
      Plot.text([best], { x: [best], y: [scores[best]], text: () => '▼', dy: -9, fill: 'var(--text)' }),
    ],
  };
}
