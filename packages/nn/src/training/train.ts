import { createRandom, fail, indices, shuffle, type Training } from '@predictors/core';
import type { MlpOptions, MlpProgress } from '../mlp';
import { mlpModel } from '../mlpModel';
import { createNetwork } from './network';
import { createObjective } from './objective';

const EFFORT = 12000;
const RATE = 0.01;
const BATCH = 1;
const WARM_UP = 0.03;
const PRIOR = 10;
const RAMP = 0.25;
const REJOIN = 0.6;
const LARGE = 5000;
const HOLD = 0.2;
const SMOOTH = 0.1;

/** Runs the epochs. */
export function* train(
  training: Training,
  hidden: readonly number[],
  options: MlpOptions,
): Generator<MlpProgress, void> {
  const { rows, cols } = training.X;
  const {
    activation = 'relu',
    outputActivation = 'identity',
    loss = 'squared',
    epochs = Math.max(10, Math.ceil(EFFORT / Math.sqrt(Math.max(rows, 36)))),
    batchSize = 8 * Math.min(32, Math.max(2, Math.round((BATCH * Math.sqrt(rows)) / 8))),
    learningRate = RATE,
    earlyStopping = rows >= LARGE,
  } = options;
  const random = createRandom(options.seed);
  const network = createNetwork([cols, ...hidden, training.Y.cols], activation, outputActivation, random);
  const objective = createObjective(network, training, loss, options.delta);
  const order = shuffle(indices(rows), random);
  const holdsOut = earlyStopping || (options.earlyStopping ?? options.weightDecay) === undefined;
  let used = rows - (holdsOut ? Math.floor(Math.min(HOLD * rows, 16 * Math.sqrt(rows))) : 0);
  objective.run(order, 0, Math.min(rows, 1000));
  const initial = objective.takeScore();

  let noise = initial.noise;
  let weightDecay = 0;
  let best = Infinity;
  let bestStep = 0;
  const history: number[] = [];
  for (let step = 1, done = false; !done; step++) {
    weightDecay = options.weightDecay ?? ((PRIOR * noise) / rows) * Math.min(1, step / epochs / RAMP);
    if (!earlyStopping && step > REJOIN * epochs) used = rows;
    shuffle(order.subarray(0, used), random);
    for (let start = 0; start < used; start += batchSize) {
      const end = Math.min(used, start + batchSize);
      const time = (step - 1 + (start + end) / 2 / used) / epochs;
      objective.run(order, start, end, Math.min(used, batchSize));
      network.update(learningRate * Math.min(time / WARM_UP, (1 - time) / (1 - WARM_UP)), weightDecay);
    }
    const score = objective.takeScore();
    if (!(score.scaled < 1000 * (initial.scaled + 1))) {
      fail('mlp', `training diverged in epoch ${step}; set learningRate below ${learningRate}`);
    }
    objective.run(order, used, rows);
    const validation = used < rows ? objective.takeScore() : undefined;
    const watched = validation ?? score;
    if (validation || !holdsOut) noise += SMOOTH * (watched.noise - noise);
    history.push(score.scaled);
    done = step === epochs;
    let converged = done && history[Math.floor(0.9 * step) - 1] < 1.1 * score.scaled + 1e-4;
    if (earlyStopping && validation) {
      if (validation.scaled < best) {
        best = validation.scaled;
        bestStep = step;
        network.keepBest();
      }
      if (step - bestStep > 10 + epochs / 4) converged = done = true;
      if (done && bestStep) network.restoreBest();
    }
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
