import * as Plot from '@observablehq/plot';
import { least, max, median, range } from 'd3-array';
import { Card } from '../ui/Card';
import { Chart } from '../ui/Chart';
import { formatNumber } from '../ui/format';
import { useLatest } from '../ui/useLatest';
import { SAMPLES } from './data/samples';
import type { Errors, Fit } from './fitting/fitCurves';
import type { Scene } from './fitting/scene';
import { workers } from './fitting/workers';
import { PREDICTORS } from './predictors';
import { formatValue, positionOf, type Setting } from './settings';
import { jobFor, type State, type Update } from './state';

const MOST_FITS = 41;
const HEIGHT = 240;

type Swept = Errors & { position: number };

/** The selected predictor's error at each value of the setting that was last moved. */
export function ErrorCard({ state, update, scene, fit }: { state: State; update: Update; scene: Scene; fit?: Fit }) {
  const { swept } = state;
  const overlay = state.overlays[state.selected];
  const setting = PREDICTORS[overlay.name].settings(SAMPLES[state.sample])[swept];
  const canPenalize = overlay.name === 'polynomial' && swept === 'degree';
  const penalized = canPenalize && state.penalized;
  const subject = `${state.sample} ${overlay.name} ${swept} ${penalized}`;

  const { value, error, busy } = useLatest(async () => {
    const positions = spread(setting.stops.length, MOST_FITS);
    const jobs = positions.map((at) =>
      jobFor({ ...overlay, values: { ...overlay.values, [swept]: setting.stops[at] } }, scene),
    );
    if (penalized) return { subject, penalty: await workers.sweep.penalize(scene, jobs) };
    const errors = await workers.sweep.sweep(scene, jobs);
    return { subject, errors: errors.map((each, i) => ({ ...each, position: positions[i] })) };
  }, [scene, subject, JSON.stringify({ ...overlay.values, [swept]: null })]);
  const { errors = [], penalty } = value?.subject === subject ? value : {};
  const position = positionOf(setting, overlay.values[swept]);
  const best = least(errors, ({ validation }) => validation);

  const modes = canPenalize && (
    <div class="segments small">
      {['Validation', 'Penalty'].map((mode, i) => (
        <button
          key={mode}
          type="button"
          aria-pressed={penalized === !!i}
          onClick={() => update((now) => ({ ...now, penalized: !!i }))}
        >
          {mode}
        </button>
      ))}
    </div>
  );
  return (
    <Card title={`Error against ${setting.label}`} tools={modes} busy={busy}>
      <p class="legend">
        <span class={penalized ? 'key block muted' : 'key dashed'}>{penalized ? '½‖r‖² in training' : 'training'}</span>
        <span class={penalized ? 'key block' : 'key line'}>{penalized ? 'degree p' : 'validation'}</span>
      </p>
      <Chart
        label={`${penalized ? 'Penalised' : 'Training and validation'} error against ${setting.label}`}
        height={HEIGHT}
        inputs={[value, subject, position, fit]}
        options={(width) =>
          penalty ? penaltyPlot(penalty, position) : errorPlot(errors, setting, { ...fit, position }, width)
        }
      />
      <p class="caption">
        {error}
        {penalty &&
          `½‖r‖² + p is lowest at degree ${penalty.best}. It needs no held-out points, but depends on the units of y.`}
        {best?.validation !== undefined &&
          `Validation error is lowest at ${formatValue(setting.stops[best.position])}.`}
        {errors.length > 0 &&
          typeof setting.initial === 'number' &&
          ' Where it rises as training error falls, the fit is learning the noise.'}
      </p>
    </Card>
  );
}

/** At most `most` evenly spaced positions of `size`, the first and the last among them. */
function spread(size: number, most: number): number[] {
  const taken = Math.min(size, most);
  return range(taken).map((i) => Math.round((i * (size - 1)) / (taken - 1)));
}

function errorPlot(errors: Swept[], { label, stops }: Setting, now: Swept, width: number): Plot.PlotOptions {
  const isMenu = typeof stops[0] === 'string';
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
      inset: isMenu ? 30 : 8,
      ticks: spread(stops.length, isMenu || stops.length < width / 24 ? stops.length : stops.length % 4 === 1 ? 5 : 6),
      tickFormat: (position) => formatValue(stops[position]).replace(' quantile', ''),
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
        isMenu
          ? Plot.dot(errors, { x: 'position', y, stroke: color, r: 4, clip: true })
          : Plot.line(errors, { x: 'position', y, stroke: color, clip: true, ...line }),
        errors.length
          ? Plot.dot([now], { x: 'position', y, fill: color, stroke: 'var(--card)', r: 5.5, clip: true })
          : null,
      ]),
    ],
  };
}

function penaltyPlot({ scores, best }: { scores: readonly number[]; best: number }, now: number): Plot.PlotOptions {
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
