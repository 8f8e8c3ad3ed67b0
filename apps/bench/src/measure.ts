import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Inputs, type Measurement, REPEAT_SECONDS } from './workload';

/** A measurement, or why there is none. */
export type Outcome = Measurement | { problem: string; timedOut?: boolean };

const beside = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** Ours in a workload, or the JavaScript peer at `peerIndex`. */
export interface Contender {
  suite: string;
  index: number;
  peerIndex?: number;
  where: string;
}

export function measureScript(contender: Contender, seconds: number): Outcome {
  return measure(process.execPath, [...process.execArgv, beside('timeScript.ts'), JSON.stringify(contender)], seconds);
}

export function measureNative(peer: { python: string } | { r: string }, inputs: Inputs, seconds: number): Outcome {
  const folder = mkdtempSync(join(tmpdir(), 'predictors-bench-'));
  try {
    const shapes: Record<string, number[]> = {};
    for (const [name, input] of Object.entries(inputs)) {
      shapes[name] = 'data' in input ? [input.rows, input.cols] : [input.length];
      writeFileSync(join(folder, name), 'data' in input ? input.data : input);
    }
    const [command, script, code] =
      'python' in peer
        ? [process.env.PYTHON ?? 'python3', 'native/timePeer.py', peer.python]
        : ['Rscript', 'native/timePeer.R', peer.r];
    writeFileSync(join(folder, 'job.json'), JSON.stringify({ shapes, code, seconds: REPEAT_SECONDS }));
    return measure(command, [beside(script), folder], seconds);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function measure(command: string, args: string[], seconds: number): Outcome {
  // One thread, and none of the settings that hold OpenBLAS to an older processor.
  const { OPENBLAS_CORETYPE, OPENBLAS_L2_SIZE, ...inherited } = process.env;
  const env = { ...inherited, OMP_NUM_THREADS: '1', OPENBLAS_NUM_THREADS: '1' };
  const { status, stdout, stderr, error } = spawnSync(command, args, {
    env,
    encoding: 'utf8',
    timeout: seconds * 1000,
  });
  if (status === 0) return JSON.parse(stdout.trim().split('\n').at(-1) as string);
  const code = (error as NodeJS.ErrnoException | undefined)?.code;
  if (code === 'ETIMEDOUT') return { problem: `stopped after ${seconds} s`, timedOut: true };
  if (code === 'ENOENT' || /ModuleNotFoundError|there is no package/.test(stderr)) return { problem: 'not installed' };
  return { problem: `failed: ${stderr.match(/^\w*Error.*/m)?.[0] ?? stderr.trim().split('\n').at(-1)}` };
}
