import { compareTable } from '@predictors/compare';
import { measureNative } from '../measure';
import { readSource, type Source } from './tables';

const LIGHTGBM = `
from lightgbm import LGBMRegressor
from sklearn.model_selection import KFold, cross_val_predict
run = lambda: cross_val_predict(LGBMRegressor(verbose=-1, n_jobs=1), X, y, cv=KFold(5, shuffle=True, random_state=0))`;

/** Seconds to read a table and rank every predictor, and for LightGBM's five folds where it is installed. */
export async function timeComparison(source: Source): Promise<{ ours: number; peer?: number }> {
  const start = performance.now();
  const { X, y } = compareTable(await readSource(source), source.target).problem;
  const ours = (performance.now() - start) / 1000;
  const outcome = measureNative({ python: LIGHTGBM }, { X, y }, 60);
  return { ours, peer: 'problem' in outcome ? undefined : outcome.milliseconds / 1000 };
}
