import { friedman } from '@predictors/conformance';
import { leastSquares } from '@predictors/linear';
import { afterEach, expect, it, vi } from 'vitest';
import { failing, spy, stepping } from '../fixtures/learners';
import { bagging, fitAsync, mse } from '../index';

const { X, y } = friedman(50, 2);
afterEach(() => vi.restoreAllMocks());

it('gives the model that fit gives, with each step reported', async () => {
  const learner = bagging(leastSquares(), { bags: 3 });
  const weights = y.map((_, i) => i % 3);
  const heard: number[] = [];
  const model = await fitAsync(learner, X, y, { weights, onProgress: ({ step }) => heard.push(step) });
  expect(model.toJSON()).toEqual(learner.fit(X, y, { weights }).toJSON());
  expect(heard).toEqual([1, 2, 3]);
});

it('takes one step for a learner that has none', async () => {
  const onProgress = vi.fn();
  const model = await fitAsync(leastSquares(), X, y, { onProgress });
  expect(onProgress.mock.calls).toMatchObject([[{ step: 1, steps: 1, loss: mse(y, model.predict(X)) }]]);
});

it('lets a timer run between steps, and stops when that aborts', async () => {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  const controller = new AbortController();
  const learner = stepping(1000, () => {
    if (!now) setTimeout(() => controller.abort(new Error('enough')));
    now += 5;
  });
  await expect(fitAsync(learner, X, y, { signal: controller.signal })).rejects.toThrow('enough');
  expect(now).toBe(15);
});

it('does not start once aborted, and rejects with a fit’s error', async () => {
  const learner = spy();
  await expect(fitAsync(learner, X, y, { signal: AbortSignal.abort() })).rejects.toMatchObject({ name: 'AbortError' });
  expect(learner.fits).toEqual([]);
  await expect(fitAsync(failing, X, y)).rejects.toThrow('failing: no good');
  await expect(fitAsync(learner, X, y, { signal: new AbortController() as never })).rejects.toThrow(/AbortSignal/);
});
