import * as Plot from '@observablehq/plot';
import { extent } from 'd3-array';
import { Chart } from '../../ui/Chart';
import { count, formatNumber } from '../../ui/format';
import type { Term } from '../fitting/lookInside';
import { gridOver, type Scene } from '../fitting/scene';
import { Thumbnail } from './Thumbnail';

const TERMS_WRITTEN = 8;
const TILES = 15;

interface Props {
  intercept: number;
  terms: Term[];
  /** What the inputs are called in the equation. */
  symbols: string[];
  scene: Scene;
  /** Of the first input. */
  label: string;
}

/** A linear model's equation, and its bases. */
export function Bases({ intercept, terms, symbols, scene, label }: Props) {
  const nameOf = ({ name }: Term) => typeset(name, symbols);
  return (
    <>
      <p class="equation">
        <span>ŷ = {formatNumber(intercept, 4)}</span>{' '}
        {terms.slice(0, TERMS_WRITTEN).map((term) => (
          <>
            <span>
              {term.coefficient < 0 ? '−' : '+'} {formatNumber(Math.abs(term.coefficient))} <var>{nameOf(term)}</var>
            </span>{' '}
          </>
        ))}
        {terms.length > TERMS_WRITTEN && <span class="rest">+ {count(terms.length - TERMS_WRITTEN, 'more term')}</span>}
      </p>
      {symbols.length === 1 ? (
        <Chart
          label="Each basis times its coefficient"
          height={195}
          inputs={[terms]}
          options={() => termsPlot(terms, scene, label)}
        />
      ) : (
        <div class="tiles">
          {terms.slice(0, TILES).map((term) => (
            <figure key={term.name}>
              <svg viewBox="0 0 48 48" aria-hidden="true">
                <Thumbnail {...term} size={48} />
              </svg>
              <figcaption>{nameOf(term)}</figcaption>
            </figure>
          ))}
        </div>
      )}
    </>
  );
}

/** A feature's name, such as T2(x0)*T1(x1), in mathematical type. */
function typeset(name: string, symbols: string[]): string {
  return name
    .replace(/x(\d)/g, (_, j) => symbols[j])
    .replace(/(?<=[a-z])\d+/gi, (digits) => digits.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[+digit]))
    .replace('rbf', 'φ')
    .replaceAll('*', '·');
}

function termsPlot(terms: Term[], { ranges: [range], train }: Scene, label: string): Plot.PlotOptions {
  const x = gridOver([range], terms[0]?.side).data;
  const curves = terms.map(({ values, coefficient }) => values.map((value) => coefficient * value));
  // Beyond the data a polynomial's terms would dwarf everything else.
  const [first, last] = extent(train.X.flat()) as number[];
  const heights = curves.flatMap((curve) => curve.filter((_, i) => x[i] >= first && x[i] <= last));
  return {
    marginTop: 24,
    marginBottom: 36,
    marginLeft: 44,
    x: { label, labelArrow: false, labelAnchor: 'center', domain: range, tickFormat: '~f', ticks: 6 },
    y: {
      label: 'basis × coefficient',
      labelArrow: false,
      grid: true,
      ticks: 5,
      tickSize: 0,
      tickFormat: (y) => formatNumber(y),
      domain: extent([0, ...heights]) as number[],
      nice: true,
    },
    marks: [
      Plot.ruleY([0], { stroke: 'var(--line-strong)' }),
      Plot.line(curves.flat(), {
        x: (_, i) => x[i % x.length],
        y: Plot.identity,
        z: (_, i) => Math.floor(i / x.length),
        stroke: 'var(--series)',
        strokeWidth: 1.25,
        clip: true,
        strokeOpacity: terms.length > 20 ? 0.5 : 0.85,
      }),
    ],
  };
}
