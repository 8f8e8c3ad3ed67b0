import type { Value } from '@predictors/compare';
import { literal } from '../../code/literal';

const PACKAGES = ['features', 'linear', 'neighbors', 'nn', 'selection', 'trees'];

/** A Node module that loads the downloaded model and predicts one row. */
export function writeCode(cells: [column: string, value: Value][]): string {
  return [
    "import { readFileSync } from 'node:fs';",
    ...PACKAGES.map((name) => `import * as ${name} from '@predictors/${name}';`),
    '',
    "const saved = JSON.parse(readFileSync('model.json', 'utf8'));",
    `const model = selection.load(saved, { ${PACKAGES.map((name) => `...${name}`).join(', ')} });`,
    `const row = ${literal(Object.fromEntries(cells))};`,
    'console.log(model.predictOne(row));',
  ].join('\n');
}
