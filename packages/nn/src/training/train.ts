import { createRandom, fail, shuffle, type Training } from '@predictors/core';
import type { MlpOptions, MlpProgress } from '../mlp';
import { mlpModel } from '../mlpModel';
import { createNetwork } from './network';
import { createObjective } from './objective';

/** Shares of the epochs. The learning rate rises until the first and then falls to 0: in a search, from the second. */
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
    epochs = Math.ceil(Math.max(10, 12_000 / Math.max(root, 6))),
    batchSize = 8 * Math.min(32, Math.max(2, Math.round(root / 8))),
    learningRate = 0.056 / Math.sqrt(hidden.reduce((a, b) => Math.max(a, b), 8)),
    earlyStopping,
  } = options;
  const random = createRandom(options.seed);
  const network = createNetwork([cols, ...hidden, training.Y.cols], activation, outputActivation, rows, random);
  const objective = createObjective(network, training, loss, options.delta);
  const order = shuffle(network.order, random);
  // The rows in training come first in `order`.
  let used = rows - (earlyStopping === false ? 0 : Math.floor(Math.min(rows / 5, 16 * root)));
  const searches = !earlyStopping && used < rows;

  objective.run(0, Math.min(used, 1000));
  let { noise, scaled: smoothed } = objective.takeScore();
  const ceiling = 1000 * (smoothed + 1);
  // A few held-out rows give a jumpy loss, so it is averaged over a hundredth of the run.
  const smoothing = Math.min(1, 100 / epochs);
  let best = { loss: Infinity, step: 0, weightDecay: 0 };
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
      // The weights trail the rising decay, so the value that suits them is an earlier one.
      weightDecay = best.weightDecay / 2;
    }
    weightDecay = options.weightDecay ?? weightDecay;

    shuffle(order.subarray(0, used), random);
    for (let start = 0; start < used; start += batchSize) {
      const end = Math.min(used, start + batchSize);
      const now = (step - 1 + (start + end) / 2 / used) / epochs;
      objective.run(start, end, Math.min(used, batchSize));
      network.update(
        learningRate * Math.min(now / WARM_UP, 1, (1 - now) / (searches ? 1 - COOL_DOWN : 1)),
        weightDecay,
      );
    }
    const score = objective.takeScore();
    if (!(score.scaled < ceiling)) {
      fail('mlp', `training diverged in epoch ${step}; set learningRate well below ${learningRate}`);
    }
    objective.run(used, rows);
    const validation = used < rows ? objective.takeScore() : undefined;
    const watched = validation ?? score;
    noise += smoothing * (watched.noise - noise);
    smoothed += (searches ? smoothing : 1) * (watched.scaled - smoothed);
    // In a search, a near tie goes to the later and simpler network.
    if (validation && smoothed < best.loss * (searches ? 1.02 : 1)) {
      best = { loss: Math.min(best.loss, smoothed), step, weightDecay };
      network.keepBest();
    }

    if (time <= 0.9) nearEnd = score.scaled;
    const stalled = !!earlyStopping && !!validation && step - best.step > 10 + epochs / 4;
    done = stalled || step === epochs;
    if (done && earlyStopping && best.step) {
      network.restoreBest();
      weightDecay = best.weightDecay;
    }
    const converged = stalled || (done && nearEnd < 1.1 * score.scaled + 1e-3);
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
          delta: loss === 'huber' ? objective.deltas : undefined,
        }),
    };
  }
}
