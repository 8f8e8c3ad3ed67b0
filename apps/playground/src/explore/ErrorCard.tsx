import { least } from 'd3-array';
import { Card } from '../ui/Card';
import { Chart } from '../ui/Chart';
import { useLatest } from '../ui/useLatest';
import { SAMPLES } from './data/samples';
import { choicePlot, errorPlot, penaltyPlot, spread } from './errorPlots';
import type { Fit } from './fitting/fitCurves';
import type { Scene } from './fitting/scene';
import { workers } from './fitting/workers';
import { PREDICTORS } from './predictors';
import { formatValue, positionOf } from './settings';
import { jobFor, type State, type Update } from './state';

const MOST_FITS = 41;
const HEIGHT = 240;

/** The selected predictor's error at each value of the setting that was last moved. */
export function ErrorCard({ state, update, scene, fit }: { state: State; update: Update; scene: Scene; fit?: Fit }) {
  const { swept } = state;
  const overlay = state.overlays[state.selected];
  const setting = PREDICTORS[overlay.name].settings(SAMPLES[state.sample])[swept];
  const canPenalize = overlay.name === 'polynomial' && swept === 'degree';
  const penalized = canPenalize && state.penalized;
  const isMenu = typeof setting.initial === 'string';
  const hasBars = penalized || isMenu;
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
        <span class={hasBars ? 'key muted' : 'key dashed'}>{penalized ? '½Σr² in training' : 'training'}</span>
        <span class={hasBars ? 'key' : 'key line'}>{penalized ? 'degree p' : 'validation'}</span>
      </p>
      <Chart
        label={`${penalized ? 'Penalised' : 'Training and validation'} error against ${setting.label}`}
        height={HEIGHT}
        inputs={[value, subject, position, fit]}
        options={(width) =>
          penalty
            ? penaltyPlot(penalty, position)
            : isMenu
              ? choicePlot(errors, setting, position)
              : errorPlot(errors, setting, { ...fit, position }, width)
        }
      />
      <p class="caption">
        {error}
        {penalty &&
          `½Σr² + p is lowest at degree ${penalty.best}. It needs no held-out points, but depends on the units of y.`}
        {best?.validation !== undefined &&
          `Validation error is lowest at ${formatValue(setting.stops[best.position])}.`}
        {errors.length > 0 && !isMenu && ' Where it rises as training error falls, the fit is learning the noise.'}
      </p>
    </Card>
  );
}
