import {
  checkFinite,
  checkValue,
  countRows,
  fail,
  isList,
  type Matrix,
  oneOf,
  readMatrix,
  show,
  type Target,
  type VectorLearner,
} from '@predictors/core';
import { type Composite, withoutIgnoredRows } from '../compose/parts';
import type { AnyLearner, Fits, FitsBoth, InputOf } from '../compose/types';
import { type Prepared, wrapLearner } from '../compose/wrapLearner';
import { isMissing } from '../records/values';
import { columnMoments } from '../transform/columnStatistics';
import { allocate } from '../transform/size';
import { isLabel, type Label, type OneHotModel, oneHotModel } from './oneHotModel';
import { type TargetScale, targetScales } from './targetScales';
import { type TransformTargetModel, transformTargetModel } from './transformTargetModel';

/** The learner that `transformTarget` makes of `L`. */
export type TargetLearner<L, In = InputOf<L>> =
  L extends Pick<VectorLearner<infer M, infer V, In>, 'fit'>
    ? FitsBoth<L, In, TransformTargetModel<M>, TransformTargetModel<V>>
    : L extends { readonly fit: (X: In, y: never) => infer M }
      ? Fits<L, In, Target<In>, TransformTargetModel<M>>
      : never;

/** The learner that `transformTarget('oneHot', …)` makes of `L`, which must fit several targets. */
export type LabelLearner<L, In = InputOf<L>> =
  L extends Pick<VectorLearner<infer _, infer V, In>, 'fit'>
    ? Fits<L, In, readonly Label[] | Target<In>, OneHotModel<V, In>>
    : never;

/**
 * The lecture's y = ψ(v): fits `learner` to transformed targets, and transforms its predictions back.
 * `'oneHot'` takes labels, fits a 0/1 target for each, and answers with the label whose target is nearest.
 *
 * @example
 * transformTarget('log', pipeline([encode()], ridge())).fit(houses, 'price');
 */
export function transformTarget<L extends AnyLearner>(name: TargetScale, learner: L): TargetLearner<L>;
export function transformTarget<L extends { readonly fit: (X: never, y: Matrix) => unknown }>(
  name: 'oneHot',
  learner: L,
): LabelLearner<L>;
export function transformTarget(name: TargetScale | 'oneHot', learner: AnyLearner): unknown {
  const caller = 'transformTarget';
  checkValue(caller, 'name', name, oneOf(...Object.keys(targetScales), 'oneHot'));
  const prepare = ({ X, y, weights, names }: Composite) => {
    const [rows, targetRows] = [countRows(caller, 'X', X), countRows(caller, 'y', y)];
    if (rows !== targetRows) fail(caller, `X has ${rows} rows but y has ${targetRows}`);
    return { names, ...(name === 'oneHot' ? encodeLabels(y, weights) : rescale(name, y, weights)) };
  };
  return wrapLearner(caller, learner, prepare, { takesLabels: name === 'oneHot' });
}

function rescale(target: TargetScale, y: unknown, weights?: Float64Array): Prepared {
  const given = readMatrix('transformTarget', 'y', y);
  checkFinite('transformTarget', 'y', given, weights);
  const { rows, cols } = given;
  const moments = target === 'standardize' ? columnMoments(withoutIgnoredRows(given, weights), weights) : undefined;
  const { forward, domain } = targetScales[target];
  const data = new Float64Array(rows * cols);
  for (let i = 0; i < rows; i++) {
    for (let j = 0, at = i * cols; j < cols && weights?.[i] !== 0; j++, at++) {
      const value = given.data[at];
      data[at] = moments ? (value - moments.means[j]) / (moments.deviations[j] || 1) : forward(value);
      if (Number.isFinite(data[at])) continue;
      fail('transformTarget', `y row ${i}, column ${j} is ${value}; for '${target}' it must be ${domain}`);
    }
  }
  return {
    y: isList(y) && !isList(y[0]) ? data : { rows, cols, data },
    wrap: (model) => transformTargetModel({ target, model, ...moments }),
  };
}

function encodeLabels(y: unknown, weights?: Float64Array): Prepared {
  if (!isList(y) || isList(y[0]))
    fail('transformTarget', `y must be a list of labels: 'oneHot' fits one target`, TypeError);
  const places = new Map<Label, number>();
  for (let i = 0; i < y.length; i++) {
    const label = y[i];
    if (weights?.[i] === 0 || places.has(label as Label)) continue;
    if (!isLabel(label) || isMissing(label)) {
      const fix = 'a label is text, a finite number or a boolean; use dropMissing() on missing ones';
      fail('transformTarget', `y row ${i} is ${show(label)}; ${fix}`, isMissing(label) ? RangeError : TypeError);
    }
    places.set(label, 0);
  }
  const labels = [...places.keys()].sort((a, b) => order(typeof a, typeof b) || order(a, b));
  for (const [k, label] of labels.entries()) places.set(label, k);
  const Y = allocate('transformTarget', y.length, labels.length);
  for (let i = 0; i < y.length; i++) Y.data[i * Y.cols + (places.get(y[i] as Label) ?? 0)] = 1;
  return { y: Y, wrap: (model) => oneHotModel({ labels, model }) };
}

function order(a: Label, b: Label): number {
  return +(a > b) - +(a < b);
}
