import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { scoreTable, type TableScores } from './accuracy/scoreTable';
import { FURTHER_TABLES, type Source, TARGET_TABLES } from './accuracy/tables';
import { timeComparison } from './accuracy/timeComparison';

/** The most that the geometric mean of our test error over the peer's may be. */
const TARGETS = { ridge: 1.01, knn: 0.95, forest: 1.01, boosting: 0.93, mlp: 0.92, winner: 0.97 };
/** The most for a learner on any one table. */
const WORST = 1.08;
/** The most that the comparison may take, as a multiple of LightGBM's time. */
const SLOWEST = 30;
const PARTS = [...Object.keys(TARGETS), 'conformal', 'time'];
const INTERVALS = ['constant', 'scaled', 'winner'];

const USAGE = `npm run accuracy -- [PART...] [--match PATTERN]

Prints our test RMSE with no options over that of the usual Python learner, so below 1 is better. "winner" is what the
terminal comparison picks from the training rows, over the table's best peer. Then it prints how many test rows the 90%
intervals hold, and the comparison's time beside LightGBM's. The further tables' peers use $PYTHON (default python3);
without it, the RMSE itself is shown in brackets.
Parts: ${PARTS.join(', ')}`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { match: { type: 'string', default: '' }, help: { type: 'boolean' } },
});
if (values.help || !positionals.every((part) => PARTS.includes(part))) {
  console.log(USAGE);
  process.exit(values.help ? 0 : 1);
}
const parts = positionals.length ? positionals : PARTS;
const learners = Object.entries(TARGETS).filter(([name]) => parts.includes(name));
const names = learners.map(([name]) => name);

if (parts.some((part) => part !== 'time')) await printAccuracy();
if (parts.includes('time') && existsSync(TARGET_TABLES[0].file)) await printTime(TARGET_TABLES[0]);

async function printAccuracy(): Promise<void> {
  const targeted = await printErrors('Tables with targets', TARGET_TABLES);
  if (learners.length && targeted.length === TARGET_TABLES.length) printVerdicts(targeted);
  const all = [...targeted, ...(await printErrors('Further tables', FURTHER_TABLES))];
  if (parts.includes('conformal') || parts.includes('winner')) {
    print('\nCoverage of 90% intervals', ['rows', ...INTERVALS]);
    for (const { name, rows, coverage } of all)
      print(name, [rows, ...INTERVALS.map((kind) => coverage[kind]?.toFixed(3))]);
  }
}

async function printTime(source: Source): Promise<void> {
  const { ours, peer } = await timeComparison(source);
  console.log(`\nThe comparison of ${source.name} takes ${ours.toFixed(1)} s.`);
  if (!peer) return;
  const met = ours <= SLOWEST * peer;
  console.log(
    `That is ${(ours / peer).toFixed(1)} times LightGBM's five folds (${peer.toFixed(2)} s); limit ${SLOWEST}: ${met ? 'met' : 'MISSED'}`,
  );
  if (!met) process.exitCode = 1;
}

async function printErrors(title: string, sources: readonly Source[]) {
  const results: (TableScores & { name: string })[] = [];
  print(`\n${title}`, ['rows', ...names]);
  for (const source of sources.filter(({ name }) => new RegExp(values.match).test(name))) {
    if (!existsSync(source.file)) {
      print(source.name, ['absent']);
      continue;
    }
    const scores = await scoreTable(source, parts);
    results.push({ ...scores, name: source.name });
    const cells = names.map(
      (name) => ratios([scores], name)[0]?.toFixed(3) ?? `(${scores.ours[name]?.toPrecision(3)})`,
    );
    print(source.name, [scores.rows, ...cells], scores.winner);
  }
  print('geometric mean', ['', ...names.map((name) => geometricMean(ratios(results, name))?.toFixed(3))]);
  return results;
}

function printVerdicts(results: readonly TableScores[]): void {
  const met = learners.map(([name, target]) => {
    const each = ratios(results, name);
    return (geometricMean(each) as number) <= target && (name === 'winner' || Math.max(...each) <= WORST);
  });
  print('target', ['', ...learners.map(([, target]) => target)]);
  print(`and no learner above ${WORST}`, ['', ...met.map((isMet) => (isMet ? 'met' : 'MISSED'))]);
  if (met.includes(false)) process.exitCode = 1;
}

function ratios(results: readonly TableScores[], name: string): number[] {
  return results.flatMap(({ ours, peers }) => (peers[name] ? (ours[name] as number) / peers[name] : []));
}

function geometricMean(list: readonly number[]): number | undefined {
  return list.length ? list.reduce((product, ratio) => product * ratio) ** (1 / list.length) : undefined;
}

function print(label: string, cells: readonly (string | number | undefined)[], note = ''): void {
  const start = label.padEnd(label.startsWith('\n') ? 31 : 30);
  console.log(`${start}${cells.map((cell) => `${cell ?? '-'}`.padStart(11)).join('')}  ${note}`.trimEnd());
}
