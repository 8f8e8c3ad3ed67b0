// How each learner's time and memory grow with the rows, and whether many fits in a row leave memory behind.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { pipeline, polynomial } from '@predictors/features';
import * as linear from '@predictors/linear';
import { knn, loess } from '@predictors/neighbors';
import { mlp } from '@predictors/nn';
import { boosting, forest, tree } from '@predictors/trees';
import { friedman } from './data';
import type { Fitter } from './fitting';

const LEARNERS: Record<string, [learner: Fitter, rows: number, cols: number]> = {
  leastSquares: [linear.leastSquares(), 100_000, 100],
  ridge: [linear.ridge(), 50_000, 50],
  lasso: [linear.lasso(), 20_000, 100],
  huber: [linear.huber(), 100_000, 20],
  leastAbsolute: [linear.leastAbsolute(), 50_000, 10],
  tukey: [linear.tukey(), 20_000, 10],
  trend: [linear.trend({ degree: 5 }), 1_000_000, 1],
  'polynomial and ridge': [pipeline([polynomial({ degree: 2 })], linear.ridge()), 50_000, 5],
  knn: [knn({ k: 10 }), 200_000, 3],
  loess: [loess({ span: 0.3, degree: 1 }), 100_000, 1],
  tree: [tree({ minLeafSize: 1 }), 100_000, 20],
  forest: [forest({ trees: 10 }), 20_000, 10],
  boosting: [boosting({ rounds: 20, earlyStopping: false }), 200_000, 20],
  mlp: [mlp({ epochs: 2, batchSize: 128 }), 20_000, 10],
};

const megabytes = (bytes: number) => bytes / 2 ** 20;

async function heldBytes(): Promise<number> {
  // Buffers are freed some time after the collection that finds them.
  for (let i = 0; i < 3; i++) await new Promise((resolve) => setTimeout(resolve, 20, globalThis.gc?.()));
  return process.memoryUsage().heapUsed + process.memoryUsage().external;
}

async function fitOnce(name: string, factor: number) {
  const [learner, rows, cols] = LEARNERS[name];
  const { X, y, query } = friedman(rows * factor, cols);
  const heldBefore = await heldBytes();
  const [start, before] = [performance.now(), process.resourceUsage().maxRSS];
  const model = learner.fit(X, y);
  model.predict(query);
  const milliseconds = performance.now() - start;
  const peak = 1024 * (process.resourceUsage().maxRSS - before);
  const kept = (await heldBytes()) - heldBefore;
  // Using the model keeps it alive while it is weighed.
  model.predict(query);
  const data = X.data.byteLength + y.byteLength;
  return { milliseconds, peak: peak / data, model: kept / data };
}

async function fitMany(name: string) {
  const [learner, , cols] = LEARNERS[name];
  const { X, y, query } = friedman(30, Math.min(cols, 3), 5);
  const heldAfter = async (fits: number) => {
    for (let i = 0; i < fits; i++) learner.fit(X, y).predict(query);
    return heldBytes();
  };
  const warm = await heldAfter(1000);
  return { left: megabytes((await heldAfter(10_000)) - warm) };
}

const [name, factor] = process.argv.slice(2);
if (factor) console.log(JSON.stringify(await (factor === 'many' ? fitMany(name) : fitOnce(name, Number(factor)))));
else {
  const apart = (...args: string[]) =>
    JSON.parse(
      execFileSync(process.execPath, ['--expose-gc', ...process.execArgv, fileURLToPath(import.meta.url), ...args], {
        encoding: 'utf8',
      }),
    );
  const rows = Object.entries(LEARNERS)
    .filter(([each]) => !name || each === name)
    .map(([each, [, rows, cols]]) => {
      const [usual, large, many] = [apart(each, '1'), apart(each, '10'), apart(each, 'many')];
      return {
        learner: each,
        '10 × rows': `${10 * rows} × ${cols}`,
        ms: Math.round(large.milliseconds),
        'time grew': +(large.milliseconds / usual.milliseconds).toFixed(1),
        'peak ÷ data': +large.peak.toFixed(1),
        'model ÷ data': +large.model.toFixed(1),
        'MB left by 10,000 fits': +many.left.toFixed(1),
      };
    });
  console.table(rows);
}
