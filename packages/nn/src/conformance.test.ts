import { checkConformance } from '@predictors/conformance';
import type { MlpOptions } from './index';
import * as nn from './index';

// Training is in 32 bits and amplifies rounding, so the runs are short.
const enrol = (name: string, settings: MlpOptions) => ({
  name,
  make: (options: object) => nn.mlp({ hidden: [9, 5], epochs: 12, ...settings, ...options }),
  seeded: true,
  countsRows: true,
  tolerance: 1e-4,
});

checkConformance({
  exports: nn,
  learners: [
    enrol('mlp', {}),
    enrol('mlp, tanh, Huber, early stopping', { activation: 'tanh', loss: 'huber', earlyStopping: true }),
    enrol('mlp, sigmoid, absolute, every row', { activation: 'sigmoid', loss: 'absolute', earlyStopping: false }),
    enrol('mlp, no hidden layer, ReLU output', { hidden: [], outputActivation: 'relu' }),
  ],
  others: ['activations'],
});
