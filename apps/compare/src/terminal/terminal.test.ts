import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Papa from 'papaparse';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const folder = mkdtempSync(join(tmpdir(), 'predictors-'));
afterAll(() => rmSync(folder, { recursive: true }));
const write = (name: string, lines: string[]) => writeFileSync(join(folder, name), `${lines.join('\n')}\n`);

/** Runs a built command as npm does: from another folder, with the user's in INIT_CWD. */
function run(command: string, words: string) {
  const script = fileURLToPath(new URL(`../../dist/${command}.js`, import.meta.url));
  return spawnSync(process.execPath, [script, ...words.split(' ')], {
    encoding: 'utf8',
    env: { ...process.env, INIT_CWD: folder },
  });
}

const price = (area: number, zone: string) => 3 * area + (zone === '007' ? 50 : 0);
const houses = Array.from({ length: 24 }, (_, i) => ({ area: 30 + ((i * 7) % 24), zone: i % 3 ? '007' : 'north' }));
let saving: ReturnType<typeof run>;

beforeAll(() => {
  const rows = houses.map(({ area, zone }) => `${area},${zone},${price(area, zone)},${price(area, zone) / 2}`);
  write('houses.csv', ['area,zone,price,tax', ...rows, '40,north,,1', '41,007,NA,1']);
  saving = run('compare', 'houses.csv --target price --drop tax --json --save model.json');
});

describe('compare', () => {
  it('prints only the JSON on standard output, best first', () => {
    expect(saving.status, saving.stderr).toBe(0);
    const { table, ...rest } = JSON.parse(saving.stdout);
    const mean = houses.reduce((sum, { area, zone }) => sum + price(area, zone), 0) / 24;
    expect(rest).toEqual({ rows: 24, targetMean: expect.closeTo(mean, 10), columns: ['area', 'zone'] });
    const number = expect.any(Number);
    for (const entry of table)
      expect(entry).toEqual({ name: expect.any(String), rmse: number, r2: number, seconds: number });
    expect(table).toEqual(table.toSorted((a, b) => a.rmse - b.rmse));
    expect(table[0].rmse).toBeLessThan(1e-9);
    expect(table.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['mean', 'ridge', 'knn', 'tree', 'forest', 'boosting', 'mlp', 'ensemble']),
    );
    expect(saving.stderr).toContain('Left out 2 rows with no "price".');
  });

  it('prints a ranking for people, and no progress bar into a pipe', () => {
    write('line.csv', ['x,y', '1,2', '2,4', '3,6']);
    const { status, stdout, stderr } = run('compare', 'line.csv --target y');
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/predictor +RMSE +R² +seconds\n +1 +leastSquares .* 1\.0000 /);
    expect(stdout).toContain('With only 3 rows there are 3 folds');
  });

  it.each([
    ['absent.csv --target price', 'absent.csv'],
    ['houses.csv --target cost', '"cost"'],
    ['houses.csv --target price --drop tax,age', '"age"'],
    ['houses.csv --target price --drop price', '--drop'],
    ['houses.csv --target zone', 'must hold numbers'],
    ['houses.csv', '--target'],
    ['houses.csv --target price --save absent/model.json', 'absent/model.json'],
    ['houses.csv --target price --save .', 'folder'],
    ['houses.csv --target price --save ./houses.csv', 'the file being read'],
  ])('fails in one line for %s', (words, cause) => {
    const { status, stdout, stderr } = run('compare', words);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  });

  it('has help', () => {
    expect(run('compare', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--target <name>') });
  });
});

describe('predict', () => {
  const parse = (csv: string) => Papa.parse<Record<string, string>>(csv.trim(), { header: true }).data;

  it('finds columns by name, keeps a category of digits, and needs no target', () => {
    write('new.csv', ['note,zone,area', '=1+1,007,100', 'plain,007,10']);
    const rows = parse(run('predict', 'model.json new.csv').stdout);
    expect(Object.keys(rows[0])).toEqual(['note', 'zone', 'area', 'prediction']);
    expect(rows.map(({ prediction }) => +prediction)).toEqual([expect.closeTo(350, 6), expect.closeTo(80, 6)]);
    expect(rows[0]).toMatchObject({ note: "'=1+1", zone: '007' });
  });

  it('reads one new row as the training file was read', () => {
    write('german.csv', ['x;y', ...Array.from({ length: 6 }, (_, i) => `${i},5;${2 * i + 1}`), '-999;6']);
    run('compare', 'german.csv --target y --missing=-999 --save german.json');
    const predict = (cell: string) => {
      write('one.csv', ['x', cell]);
      return +parse(run('predict', 'german.json one.csv').stdout)[0].prediction;
    };
    expect([predict('1,250'), predict('-999')]).toEqual([expect.closeTo(2.5, 3), expect.closeTo(6, 3)]);
  });

  it('gives intervals, fills gaps, and tells of unknown categories', () => {
    write('odd.csv', ['area,zone', ',south', ',north']);
    const { stdout, stderr } = run('predict', 'model.json odd.csv --intervals');
    expect(parse(stdout).map(({ low, prediction, high }) => +low <= +prediction && +prediction <= +high)).toEqual([
      true,
      true,
    ]);
    expect(stderr).toContain('"south"');
  });

  it.each([
    ['model.json short.csv', '"zone"'],
    ['model.json worded.csv', '"area"'],
    ['absent.json houses.csv', 'absent.json'],
    ['houses.csv houses.csv', 'not a saved model'],
    ['later.json houses.csv', 'version'],
    ['damaged.json houses.csv', 'meta.conventions'],
  ])('fails in one line for %s', (words, cause) => {
    write('short.csv', ['area,age', '1,2']);
    write('worded.csv', ['area,zone', 'large,north']);
    write('damaged.json', [readFileSync(join(folder, 'model.json'), 'utf8').replace('"units":[]', '"units":1')]);
    write('later.json', [readFileSync(join(folder, 'model.json'), 'utf8').replace('"version":1', '"version":2')]);
    const { status, stdout, stderr } = run('predict', words);
    expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]]);
  });
});
