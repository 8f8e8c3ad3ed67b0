import * as Plot from '@observablehq/plot';
import { Chart } from '../../ui/Chart';
import type { Scene } from '../fitting/scene';

interface Props {
  weights: Float64Array;
  scene: Scene;
  query: readonly number[];
  /** Of the first input. */
  label: string;
}

/** Each training point's weight at the query: against x, or with two inputs against its distance. */
export function Weights({ weights, scene, query, label }: Props) {
  const isCurve = query.length === 1;
  function options(): Plot.PlotOptions {
    const points = scene.train.X.map(([a, b], i) => ({
      x: isCurve ? a : Math.hypot(a - query[0], b - query[1]),
      y: weights[i],
    }));
    const counted = points.filter(({ y }) => Math.abs(y) > 1e-4);
    return {
      marginTop: 24,
      marginBottom: 36,
      x: {
        ...(isCurve ? { label, domain: scene.ranges[0] } : { label: 'distance from the query', zero: true }),
        labelArrow: false,
        labelAnchor: 'center',
        tickFormat: '~f',
        ticks: 6,
      },
      y: { label: 'weight', labelArrow: false, grid: true, ticks: 5, tickSize: 0, tickFormat: '~%', nice: true },
      marks: [
        Plot.ruleY([0], { stroke: 'var(--line-strong)' }),
        isCurve ? Plot.ruleX(query, { stroke: 'var(--muted)', strokeDasharray: '2 3' }) : null,
        Plot.ruleX(counted, { x: 'x', y: 'y', stroke: 'var(--series)', strokeOpacity: 0.5, clip: true }),
        Plot.dot(counted, { x: 'x', y: 'y', fill: 'var(--series)', r: counted.length > 60 ? 1.75 : 3 }),
      ],
    };
  }
  return <Chart label="The weight of each training point" height={220} inputs={[weights]} options={options} />;
}
