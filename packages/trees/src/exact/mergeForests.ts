import { fail, show } from '@predictors/core';
import { createEnsemble } from '../model/ensemble';
import { openModel } from '../model/openModel';
import { createForestModel, type ForestModel, type VectorForestModel } from './forestModel';

/**
 * One forest with the trees of several, so that workers can share the growing. Give each worker its own `seed`.
 *
 * @example
 * const model = mergeForests([1, 2].map((seed) => forest({ trees: 50, seed }).fit(X, y)));
 */
export function mergeForests<M extends ForestModel | VectorForestModel>(forests: readonly M[]): M {
  const caller = 'mergeForests';
  if (!Array.isArray(forests) || !forests.length) {
    fail(caller, `forests must be a list of one or more, not ${show(forests)}`, TypeError);
  }
  const opened = Array.from(forests, (forest) => openModel(caller, forest));
  const { inputs, targets } = opened[0];
  const shape = (each: { inputs: number; targets: number }) =>
    `${each.inputs} columns and ${each.targets ? `rows of ${each.targets}` : 'a list of'} targets`;
  opened.forEach((each, i) => {
    if (each.kind !== 'forestModel' || each.model !== forests[i]) {
      fail(caller, `forests[${i}] must be a forest, with no wrapper round it`, TypeError);
    }
    if (shape(each) !== shape(opened[0])) {
      fail(caller, `forests[${i}] has ${shape(each)}, but forests[0] has ${shape(opened[0])}`);
    }
  });
  return createForestModel(
    createEnsemble(
      inputs,
      targets,
      opened.flatMap(({ trees }) => trees),
    ),
    {},
  );
}
