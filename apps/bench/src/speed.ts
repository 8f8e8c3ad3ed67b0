import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { measureNative, measureScript, type Outcome } from './measure';
import { measureInBrowser } from './measureInBrowser';
import { loadWorkloads } from './workload';

const USAGE = `npm run bench -- [SUITE...] [--headline] [--match PATTERN] [--peers all|js|native|none] [--in node|chromium|no-wasm] [--limit SECONDS] [--rounds N]

Times the built packages beside their peers, one thread each. A ratio is the peer's time over ours.
--headline keeps the workloads that have a target against a native peer.
With more rounds, the contenders take turns and each keeps its best, which evens out a busy machine.
Python peers use $PYTHON (default python3) and R peers use Rscript, where they are installed.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    headline: { type: 'boolean' },
    match: { type: 'string', default: '' },
    peers: { type: 'string', default: 'all' },
    in: { type: 'string', default: 'node' },
    limit: { type: 'string', default: '40' },
    rounds: { type: 'string', default: '1' },
    help: { type: 'boolean' },
  },
});
const allSuites = readdirSync(new URL('workloads', import.meta.url)).map((file) => basename(file, '.ts'));
if (
  values.help ||
  !['node', 'chromium', 'no-wasm'].includes(values.in) ||
  !positionals.every((suite) => allSuites.includes(suite))
) {
  console.log(`${USAGE}\nSuites: ${allSuites.join(', ')}`);
  process.exit(values.help ? 0 : 1);
}

const limit = Number(values.limit);
const where = values.in;
const measure = where === 'chromium' ? measureInBrowser : measureScript;
console.log(`${cpus()[0].model}, Node ${process.version}, in ${where}`);
for (const suite of positionals.length ? positionals : allSuites) {
  for (const [index, { name, data, peers }] of (await loadWorkloads(suite)).entries()) {
    if (!new RegExp(values.match).test(name)) continue;
    if (values.headline && !peers.some((peer) => peer.target && !('js' in peer))) continue;
    console.log(`\n${name}`);
    const chosen = [...peers.entries()].filter(([, peer]) =>
      ['all', 'js' in peer ? 'js' : 'native'].includes(values.peers),
    );
    const [ours, ...others] = await bestOfRounds([
      () => measure({ suite, index, where }, limit),
      ...chosen.map(
        ([peerIndex, peer]) =>
          () =>
            'js' in peer ? measure({ suite, index, peerIndex, where }, limit) : measureNative(peer, data(), limit),
      ),
    ]);
    print(
      'predictors',
      ours,
      'problem' in ours || ours.megabytes === undefined ? '' : `+${ours.megabytes.toFixed(0)} MB`,
    );
    if ('problem' in ours) {
      process.exitCode = 1;
      continue;
    }
    others.forEach((theirs, k) => {
      const [, { name, target }] = chosen[k];
      print(name, theirs, 'problem' in theirs ? '' : verdict(theirs.milliseconds / ours.milliseconds, target));
    });
  }
}

/** A contender that fails, or takes over ten seconds, is not run again. */
async function bestOfRounds(contenders: (() => Outcome | Promise<Outcome>)[]): Promise<Outcome[]> {
  const best: Outcome[] = [];
  for (const run of contenders) best.push(await run());
  for (let round = 1; round < Number(values.rounds); round++) {
    for (const [k, before] of best.entries()) {
      if ('problem' in before || before.milliseconds > 10_000) continue;
      const again = await contenders[k]();
      if (!('problem' in again) && again.milliseconds < before.milliseconds) best[k] = again;
    }
  }
  return best;
}

function verdict(ratio: number, target?: number): string {
  return `${round(ratio)}×${target ? `, target ${target}×: ${ratio >= target ? 'met' : 'MISSED'}` : ''}`;
}

function print(name: string, outcome: Outcome, note: string): void {
  const figures =
    'problem' in outcome
      ? outcome.problem
      : `${round(outcome.milliseconds).padStart(8)} ms ${(outcome.first ? `(first ${round(outcome.first)})` : '').padEnd(16)}${(outcome.error === undefined || outcome.error === null ? '' : `error ${outcome.error.toPrecision(4)}`).padEnd(16)}`;
  console.log(`  ${name.padEnd(38)}${figures}${note}`);
}

function round(x: number): string {
  return String(Number(x.toPrecision(3)));
}
