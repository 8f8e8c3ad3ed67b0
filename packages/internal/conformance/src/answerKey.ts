import type { Matrix, Numbers } from '@predictors/core';
import { expect, it } from 'vitest';
import { expectClose, flat } from './expectClose';
import { describeShared, readShared } from './shared';
import type { Fitted, Fitter } from './subject';

interface Case {
  name: string;
  table: string;
  package: string;
  learner: string;
  options: { q?: number };
  steps?: { step: string; options: object }[];
  weights?: number[];
  tolerance: number;
  expect: Record<string, number[]> & { objective?: { loss: string; value: number } };
}

interface Table {
  X: number[][];
  y: number[] | number[][];
  query: number[][];
}

type Band = { low: Numbers; high: Numbers };
type Exports = Record<string, (...values: unknown[]) => unknown>;

/** Runs a package's cases of the answer key. `exports` holds its exports and those of `features`. */
export function checkAnswerKey(packageName: string, exports: object): void {
  describeShared(`answer key: ${packageName}`, () => {
    const key: { tables: Record<string, Table>; cases: Case[] } = JSON.parse(readShared('answers/cases.json'));
    for (const entry of key.cases.filter((entry) => entry.package === packageName)) {
      it(entry.name, () => checkCase(entry, key.tables[entry.table], exports as Exports));
    }
  });
}

function checkCase(entry: Case, { X, y, query }: Table, exports: Exports): void {
  const { weights, tolerance, steps } = entry;
  const bare = exports[entry.learner](entry.options);
  const learner = steps
    ? exports.pipeline(
        steps.map(({ step, options }) => exports[step](options)),
        bare,
      )
    : bare;
  const model = (learner as Fitter).fit(X, y, { weights }) as Required<Fitted> & Record<string, Numbers | Matrix>;
  const scales = targetScales(y, weights);
  const inScales = (actual: Numbers | Matrix, expected: number[], label: string) => {
    const scaled = (values: number[]) => values.map((value, i) => value / scales[i % scales.length]);
    expectClose(scaled(flat(actual)), scaled(flat(expected)), tolerance, label);
  };
  const relatively = (actual: Numbers | Matrix, expected: number[], label: string) => {
    expect(flat(actual)).toHaveLength(flat(expected).length);
    for (const [i, value] of flat(expected).entries()) {
      expectClose(flat(actual)[i], value, 1000 * tolerance * Math.abs(value), `${label} ${i}`);
    }
  };
  const band = (name: string) => {
    const { low, high } = (exports.intervals(model, X, y, { at: query, level: 0.95, weights }) as Record<string, Band>)[
      name
    ];
    return query.flatMap((_, i) => [low[i], high[i]]);
  };

  for (const [name, expected] of Object.entries(entry.expect)) {
    if (typeof expected === 'object' && 'loss' in expected) {
      const reached = objective(expected.loss, flat(model.predict(X)), y as number[], entry);
      expectClose(reached, expected.value, tolerance * expected.value, name);
    } else if (name === 'predictions') inScales(model.predict(query), expected, name);
    else if (name.endsWith('95')) inScales(band(name.slice(0, -2)), expected, name);
    else if (name === 'standardErrors') {
      relatively((exports.summary(model, X, y, { weights }) as Record<string, Numbers>)[name], expected, name);
    } else relatively(model[name], expected, name);
  }
}

/** Each target's standard deviation over the rows that count, or its size if it is constant. */
function targetScales(y: Table['y'], weights?: number[]): number[] {
  const rows = y.map(flat).filter((_, i) => weights?.[i] !== 0);
  return rows[0].map((first, target) => {
    const values = rows.map((row) => row[target] - first);
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length) || Math.abs(first);
  });
}

function objective(
  loss: string,
  predicted: number[],
  y: number[],
  { weights = y.map(() => 1), options }: Case,
): number {
  const residuals = y.map((value, i) => value - predicted[i]);
  if (loss === 'max') return Math.max(...residuals.map((r, i) => weights[i] * Math.abs(r)));
  const { q = 0.5 } = options;
  const cost = (r: number) => (loss === 'pinball' ? Math.max(q * r, (q - 1) * r) : Math.abs(r));
  return residuals.reduce((sum, r, i) => sum + weights[i] * cost(r), 0) / weights.reduce((sum, w) => sum + w);
}
