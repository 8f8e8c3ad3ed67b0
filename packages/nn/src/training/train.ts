import { createRandom, fail, shuffle, type Training } from '@predictors/core';
import type { MlpOptions, MlpProgress } from '../mlp';
import { mlpModel } from '../mlpModel';
import { createNetwork } from './network';
import { createObjective } from './objective';

/**
 * Shares of the epochs. The learning rate rises until the first and then falls to 0: in a search,
 * from the second.
 */
const WARM_UP = 0.03;
const COOL_DOWN = 0.7;

/**
 * Left to itself, the weight decay is precision × noise / rows, as a normal prior on the weights would have it.
 * The precision grows by a factor of `GROWTH` until the cool-down, because a network that is shrunk before it has
 * found the signal never finds it. It ends at the first value, or at the second if held-out rows can say when to stop.
 */
const USUAL_PRECISION = 5;
const HIGHEST_PRECISION = 150;
const GROWTH = 1e4;

/**
 * Runs the epochs, in one of three ways. With `earlyStopping` it holds rows out to the end, and without it none.
 * If that is left out it searches: it goes back to where the held-out rows did best as the weight decay rose,
 * and cools down from there on all the rows.
 */
export function* train(training: Training, hidden: number[], options: MlpOptions): Generator<MlpProgress, void> {
  const { rows, cols } = training.X;
  const root = Math.sqrt(rows);
  const {
    activation = 'relu',
    outputActivation = 'identity',
    loss = 'squared',
    epochs = Math.ceil(Math.max(10, 10_000 / Math.max(root, 5))),
    batchSize = 8 * Math.min(32, Math.max(2, Math.round(root / 8))),
    learningRate = 0.056 / Math.sqrt(hidden.reduce((a, b) => Math.max(a, b), 8)),
    earlyStopping,
  } = options;
  const random = createRandom(options.seed);
  const network = createNetwork([cols, ...hidden, training.Y.cols], activation, outputActivation, random);
  const objective = createObjective(network, training, loss, options.delta);
  const order = shuffle(objective.order, random);
  // The rows in training come first in `order`.
  let used = rows - (earlyStopping === false ? 0 : Math.floor(Math.min(rows / 5, 16 * root)));
  const searches = !earlyStopping && used < rows;

  let noise = 1;
  let smoothed = objective.baseline;
  // A few held-out rows give a jumpy loss, so it is averaged over a hundredth of the run.
  const smoothing = Math.min(1, 100 / epochs);
  let best = { loss: Infinity, step: 0, weightDecay: 0, noise: 0 };
  let weightDecay = 0;
  let nearEnd = Infinity;

  for (let step = 1, done = false; !done; step++) {
    const time = step / epochs;
    if (!searches || time <= COOL_DOWN) {
      const precision = (searches ? HIGHEST_PRECISION : USUAL_PRECISION) * GROWTH ** Math.min(0, time / COOL_DOWN - 1);
      weightDecay = (precision * noise) / rows;
    } else if (used < rows) {
      used = rows;
      if (best.step) network.restoreBest();
      // The weights trail the rising decay, so the value that suits them is an earlier one. It has a floor,
      // because a network that did best by being young would overfit in the cool-down.
      weightDecay = Math.max(best.weightDecay, (USUAL_PRECISION * best.noise) / rows) / 2;
    }
    weightDecay = options.weightDecay ?? weightDecay;

    shuffle(order.subarray(0, used), random);
    const score = objective.score(0, used, batchSize, (end) => {
      const now = (step - 1 + (end - Math.min(batchSize, end) / 2) / used) / epochs;
      const share = Math.min(now / WARM_UP, 1, (1 - now) / (searches ? 1 - COOL_DOWN : 1));
      network.update(learningRate * share, weightDecay);
    });
    // The loss may overshoot on the way, but must not end far above that of a constant.
    if (!(score.scaled < (step < epochs ? 100 : 10) * (objective.baseline + 1))) {
      fail('mlp', `training diverged in epoch ${step}; set learningRate well below ${learningRate}`);
    }
    const validation = used < rows ? objective.score(used, rows) : undefined;
    const watched = validation ?? score;
    noise += smoothing * (watched.noise - noise);
    smoothed += (searches ? smoothing : 1) * (watched.scaled - smoothed);
    // Under a robust loss one wild row would make every epoch a near tie, so a search goes by the capped loss.
    const measure = searches && loss !== 'squared' ? noise : smoothed;
    // In a search, a near tie goes to the later and simpler network.
    if (validation && measure < best.loss * (searches ? 1.02 : 1)) {
      best = { loss: Math.min(best.loss, measure), step, weightDecay, noise };
      network.keepBest();
    }

    if (time <= 0.95) nearEnd = score.scaled;
    const stalled = !!earlyStopping && !!validation && step - best.step > 10 + epochs / 4;
    done = stalled || step === epochs;
    if (done && earlyStopping && best.step) {
      network.restoreBest();
      weightDecay = best.weightDecay;
    }
    const converged = stalled || (done && nearEnd < 1.1 * score.scaled + 2e-3);
    yield {
      step,
      steps: epochs,
      loss: score.loss,
      validationLoss: validation?.loss,
      model: () =>
        mlpModel({
          layers: objective.matrices(),
          activation,
          outputActivation,
          vector: !training.scalar,
          converged,
          weightDecay,
          delta: loss === 'huber' ? (training.scalar ? objective.deltas[0] : objective.deltas) : undefined,
        }),
    };
  }
}
