import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * The last result of a task that is run again whenever `inputs` change. One runs at a time, and of those that
 * come up meanwhile only the newest is kept, so a worker never falls behind a slider.
 */
export function useLatest<Value>(task: () => Promise<Value>, inputs: unknown[]) {
  const [result, setResult] = useState<{ value?: Value; error?: string; inputs?: unknown[] }>({});
  const queue = useRef<{ next?: { task: typeof task; inputs: unknown[] }; running?: boolean }>({}).current;

  async function drain() {
    queue.running = true;
    for (let job = queue.next; job; job = queue.next) {
      queue.next = undefined;
      try {
        setResult({ value: await job.task(), inputs: job.inputs });
      } catch (error) {
        setResult({ error: (error as Error).message, inputs: job.inputs });
      }
    }
    queue.running = false;
  }

  useLayoutEffect(() => {
    queue.next = { task, inputs };
    if (!queue.running) drain();
  }, inputs);

  return { value: result.value, error: result.error, busy: inputs.some((input, i) => input !== result.inputs?.[i]) };
}
