import { wrap } from 'comlink';
import type { Fitting } from './worker';

const start = () => wrap<Fitting>(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));

/** One for each panel, so that the curves never wait for the dozens of fits in a sweep. */
export const workers = { curves: start(), inside: start(), sweep: start() };
