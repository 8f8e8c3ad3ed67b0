import { deviation, max } from 'd3-array';
import { useWidth } from '../../ui/useWidth';
import type { Sampled } from '../fitting/lookInside';
import { Thumbnail } from './Thumbnail';

const [HEIGHT, LABEL] = [276, 20];

interface Props {
  layers: readonly (readonly (readonly number[])[])[];
  units: Sampled[][];
  symbols: string[];
}

export function NetworkDiagram({ layers, units, symbols }: Props) {
  const [ref, width] = useWidth();
  const row = Math.min(48, HEIGHT / (max(units, (layer) => layer.length) as number));
  const size = Math.min(row - 5, width / units.length / 2.4);
  const x = (layer: number) => LABEL + (layer * (width - size - 2 * LABEL)) / layers.length;
  const y = (layer: number, unit: number) => HEIGHT / 2 + (unit - (units[layer].length - 1) / 2) * row;

  const edges = layers.map(([, ...theta], layer) => {
    // A weight is as strong as the swing that it causes, whatever the units of its input.
    const effects = theta.map((weights, from) =>
      weights.map((weight) => weight * (deviation(units[layer][from].values) ?? 0)),
    );
    const strongest = max(effects.flat(), Math.abs) || 1;
    const [start, end] = [x(layer) + size, x(layer + 1)];
    const middle = (start + end) / 2;
    return effects.map((each, from) =>
      each.map((effect, to) => (
        <path
          class={effect < 0 ? 'edge negative' : 'edge'}
          d={`M${start},${y(layer, from)}C${middle},${y(layer, from)} ${middle},${y(layer + 1, to)} ${end},${y(layer + 1, to)}`}
          stroke-width={0.4 + (2.6 * Math.abs(effect)) / strongest}
          stroke-opacity={0.2 + (0.65 * Math.abs(effect)) / strongest}
        />
      )),
    );
  });
  return (
    <div ref={ref} class="diagram">
      <svg
        width={width}
        height={HEIGHT}
        role="img"
        aria-label={`A network with layers of ${units.map((layer) => layer.length).join(', ')} units`}
      >
        {edges}
        {units.map((layer, i) =>
          layer.map((unit, j) => (
            <g transform={`translate(${x(i)},${y(i, j) - size / 2})`}>
              <Thumbnail {...unit} size={size} />
            </g>
          )),
        )}
        {symbols.map((symbol, j) => (
          <text key={symbol} x={LABEL / 2 - 2} y={y(0, j)}>
            {symbol}
          </text>
        ))}
        <text x={width - LABEL / 2} y={HEIGHT / 2}>
          ŷ
        </text>
      </svg>
    </div>
  );
}
