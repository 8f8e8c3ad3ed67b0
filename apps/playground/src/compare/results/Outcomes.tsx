import * as Plot from '@observablehq/plot';
import { extent, max } from 'd3-array';
import { Card } from '../../ui/Card';
import { Chart } from '../../ui/Chart';
import { count, formatNumber } from '../../ui/format';
import { useLatest } from '../../ui/useLatest';
import type { Session } from '../analysis/session';

const HEIGHT = 320;

/** A predictor's out-of-fold predictions against the truth, and its residuals. */
export function Outcomes({
  session,
  name,
  target,
  rows,
}: {
  session: Session;
  name: string;
  target: string;
  rows: number;
}) {
  const { value: outcomes, busy } = useLatest(() => session.analysis().outcomes(name), [name]);
  const points = outcomes ?? [];
  const dots = {
    fill: 'var(--accent)',
    fillOpacity: points.length > 500 ? 0.35 : 0.55,
    r: points.length > 500 ? 2 : 2.75,
  };
  const guide = { stroke: 'var(--muted)', strokeDasharray: '4 3' };
  const both = extent(points.flatMap(({ actual, predicted }) => [actual, predicted])) as number[];
  const residuals = points.map(({ actual, predicted }) => actual - predicted);
  const reach = max(residuals, Math.abs) ?? 1;
  const axes = (x: Plot.ScaleOptions, y: Plot.ScaleOptions): Plot.PlotOptions => ({
    marginTop: 26,
    marginBottom: 36,
    marginLeft: 46,
    inset: 6,
    x: { ...axis(both), labelAnchor: 'center', ...x },
    y: { ...axis(y.domain as number[]), ...y },
  });
  const sampled =
    outcomes && points.length < rows ? ` Showing ${points.length.toLocaleString('en')} of ${count(rows, 'row')}.` : '';
  return (
    <>
      <Card title="Predicted against actual" busy={busy}>
        <Chart
          label={`Predicted against actual ${target}`}
          height={HEIGHT}
          inputs={[outcomes]}
          options={() => ({
            ...axes({ label: 'actual', domain: both }, { label: 'predicted', domain: both }),
            marks: [
              Plot.line(both, { x: both, y: both, ...guide }),
              Plot.dot(points, { x: 'actual', y: 'predicted', ...dots }),
            ],
          })}
        />
        <p class="caption">A perfect predictor would lie on the line.{sampled}</p>
      </Card>
      <Card title="Residuals" busy={busy}>
        <Chart
          label={`Residuals against predicted ${target}`}
          height={HEIGHT}
          inputs={[outcomes]}
          options={() => ({
            ...axes({ label: 'predicted' }, { label: 'actual − predicted', domain: [-reach, reach] }),
            marks: [Plot.ruleY([0], guide), Plot.dot(points, { x: 'predicted', y: residuals, ...dots })],
          })}
        />
        <p class="caption">A bend is structure that was missed, and a funnel is noise that grows.</p>
      </Card>
    </>
  );
}

function axis([low, high]: number[]): Plot.ScaleOptions {
  return {
    grid: true,
    ticks: 5,
    tickSize: 0,
    labelArrow: false,
    tickFormat: Math.max(-low, high) >= 1e4 ? '~s' : (value) => formatNumber(value, 6),
  };
}
