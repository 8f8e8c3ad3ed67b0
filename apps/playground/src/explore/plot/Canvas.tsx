import * as Plot from '@observablehq/plot';
import { max } from 'd3-array';
import { useMemo } from 'preact/hooks';
import { Chart } from '../../ui/Chart';
import { useWidth } from '../../ui/useWidth';
import { type Point, visibleRanges } from '../data/points';
import type { Sample } from '../data/sample';
import { SAMPLES } from '../data/samples';
import type { Fit } from '../fitting/fitCurves';
import { gridOver, type Range, resolution } from '../fitting/scene';
import { type Insight, takesQuery } from '../inside/InsideCard';
import { colorOf } from '../state';
import { createFrame, curvePath, type Frame, MARGINS } from './frame';
import { heatColor, heatScale } from './heat';
import { type Editing, useEditing } from './useEditing';

/** Plot draws the axes and the heat map. What moves with a slider or a drag is a layer of plain SVG above them. */
export function Canvas({ fits, insight, ...editing }: Editing & { fits: (Fit | undefined)[]; insight?: Insight }) {
  const { state, points, chosen } = editing;
  const sample = SAMPLES[state.sample];
  const [ref, width] = useWidth();
  const height = Math.round(Math.max(270, Math.min(width * 0.68, 480)));
  const frame = useMemo(() => createFrame(width, height, visibleRanges(state)), [width, height, sample, state.wide]);
  const isSurface = state.query.length > 1;
  const surface = isSurface ? fits[state.selected]?.values : undefined;
  const probe = insight && takesQuery(insight.inside) ? insight : undefined;
  const handle = probe && [frame.x(probe.query[0]), frame.y(probe.query[1] ?? probe.inside.prediction)];
  const handlers = useEditing(editing, frame, handle);

  const dots = useMemo(() => <Dots {...{ points, frame, sample }} />, [points, frame]);
  const truth = useMemo(
    () =>
      !isSurface &&
      sample.truth &&
      curvePath(
        gridOver([frame.ranges[0]]).data.map((x) => sample.truth?.(x) ?? 0),
        frame,
      ),
    [frame],
  );
  const curves = state.overlays.map((overlay, i) => {
    const values = fits[i]?.values;
    const kind = i === state.selected ? 'curve selected' : 'curve';
    return (
      values &&
      !isSurface && <path key={overlay.color} class={kind} d={curvePath(values, frame)} stroke={colorOf(overlay)} />
    );
  });

  return (
    <div
      ref={ref}
      class={isSurface ? 'canvas surface' : 'canvas'}
      role="application"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus, to get the arrow keys
      tabIndex={0}
      aria-label="Points"
      aria-describedby="plot-keys"
      {...handlers}
    >
      <Chart
        label={`${sample.labels.at(-1)} against ${sample.labels.slice(0, -1).join(' and ')}`}
        height={height}
        eager
        inputs={[frame, surface]}
        options={() => backdrop(sample, frame.ranges, surface)}
      />
      {width > 0 && dots}
      {width > 0 && (
        <svg class="layer moving" width={width} height={height} aria-hidden="true">
          <clipPath id="frame">
            <rect x={frame.left} y={frame.top} width={frame.right - frame.left} height={frame.bottom - frame.top} />
          </clipPath>
          <g clip-path="url(#frame)">
            {points.length === 0 && (
              <text class="invitation" x={(frame.left + frame.right) / 2} y={height / 2}>
                Click here to add points
              </text>
            )}
            {truth && <path class="truth" d={truth} />}
            {handle && !isSurface && (
              <line class="guide" x1={handle[0]} x2={handle[0]} y1={frame.top} y2={frame.bottom} />
            )}
            {probe && <Neighbours insight={probe} frame={frame} />}
            {curves.toSpliced(state.selected, 1).concat(curves[state.selected])}
            {chosen && <circle class="chosen" cx={frame.x(chosen.at[0])} cy={frame.y(chosen.at[1])} r={9} />}
            {handle && <path class="query" d={`M${handle}m0-8 8 8-8 8-8-8z`} />}
          </g>
        </svg>
      )}
    </div>
  );
}

function backdrop(sample: Sample, [x, y]: readonly Range[], surface?: Float64Array): Plot.PlotOptions {
  const axis = { grid: !surface, labelArrow: false, tickSize: 0, tickPadding: 7, tickFormat: '~f' } as const;
  const grid = { width: resolution(2), height: resolution(2), x1: x[0], x2: x[1], y1: y[0], y2: y[1] };
  return {
    ...MARGINS,
    x: { ...axis, domain: x, label: sample.labels[0], labelAnchor: 'center' },
    y: { ...axis, domain: y, label: sample.labels[1], tickSpacing: 55 },
    color: surface && heatScale(sample),
    marks: [surface && Plot.raster(surface, grid), Plot.frame({ anchor: 'bottom', stroke: 'var(--line-strong)' })],
  };
}

function Dots({ points, frame, sample }: { points: Point[]; frame: Frame; sample: Sample }) {
  const color = sample.ranges.length > 2 ? heatColor(sample) : undefined;
  const radius = Math.max(1.8, Math.min(4.5, 0.4 * Math.sqrt((frame.right - frame.left) / Math.sqrt(points.length))));
  return (
    <svg class="layer dots" width="100%" height="100%" aria-hidden="true">
      <g clip-path="url(#frame)">
        {points.map(({ id, at, held }) => (
          <circle
            key={id}
            class={held ? 'held' : undefined}
            cx={frame.x(at[0])}
            cy={frame.y(at[1])}
            r={color ? radius + 0.8 : radius}
            style={color && { '--heat': color(at[2]) }}
          />
        ))}
      </g>
    </svg>
  );
}

/** A halo on each point that counts at the query, with an area in proportion to its weight. */
function Neighbours({ insight: { inside, scene }, frame }: { insight: Insight; frame: Frame }) {
  if (inside.family !== 'weights') return null;
  const largest = max(inside.weights, Math.abs) as number;
  const radius = 2 + 14 * Math.sqrt(Math.min(1, largest));
  return (
    <g class="neighbours">
      {scene.train.X.map(([a, b], i) => {
        const share = Math.abs(inside.weights[i]) / largest;
        return (
          share > 0.02 && (
            <circle cx={frame.x(a)} cy={frame.y(b ?? scene.train.y[i])} r={radius * Math.sqrt(share) + 2} />
          )
        );
      })}
    </g>
  );
}
