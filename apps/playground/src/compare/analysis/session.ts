import { type Remote, wrap } from 'comlink';
import type { Analysis } from './worker';

export interface Session {
  /** Starts a worker if none is running. */
  readonly analysis: () => Remote<Analysis>;
  /** Ends the worker at once. What it was asked is never answered. */
  readonly stop: () => void;
}

export function createSession(onFailure: () => void): Session {
  let running: { worker: Worker; analysis: Remote<Analysis> } | undefined;
  return {
    analysis() {
      if (!running) {
        const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
        worker.addEventListener('error', onFailure);
        running = { worker, analysis: wrap(worker) };
      }
      return running.analysis;
    },
    stop() {
      running?.worker.terminate();
      running = undefined;
    },
  };
}
