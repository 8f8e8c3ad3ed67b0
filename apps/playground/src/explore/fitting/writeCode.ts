import { literal } from '../../code/literal';
import { call, isRecipe, type Job } from './recipe';
import type { Examples, Scene } from './scene';

/** The points are most of the text, and stay the same while a slider moves. */
const written = new WeakMap<Examples, string>();

/** A module that repeats a fit and prints its error: on the validation points, if there are any. */
export function writeCode({ train, validation }: Scene, { recipe, epoch }: Job): string {
  const imports = new Map<string, Set<string>>();
  function source(value: unknown): string {
    if (Array.isArray(value)) return `[${value.map(source).join(', ')}]`;
    if (!isRecipe(value)) return literal(value);
    imports.set(value.from, (imports.get(value.from) ?? new Set<string>()).add(value.name));
    return `${value.name}(${value.args.map(source).join(', ')})`;
  }
  const learner = source(recipe);
  source(call('selection', 'rmse'));
  const sets = Object.entries({ train, validation }).filter(([, { y }]) => y.length > 0);
  const scored = validation.y.length > 0 ? 'validation' : 'train';
  return [
    ...[...imports].map(([from, names]) => `import { ${[...names].sort().join(', ')} } from '@predictors/${from}';`),
    '',
    ...sets.map(([name, examples]) => `const ${name} = ${writeExamples(examples)};`),
    '',
    `const learner = ${learner};`,
    ...(epoch === undefined
      ? ['const model = learner.fit(train.X, train.y);']
      : [
          'let model;',
          'for (const epoch of learner.steps(train.X, train.y)) {',
          `  if (epoch.step === ${epoch}) model = epoch.model();`,
          '}',
        ]),
    `console.log(rmse(${scored}.y, model.predict(${scored}.X)));`,
  ].join('\n');
}

function writeExamples(examples: Examples): string {
  const { X, y } = examples;
  if (!written.has(examples)) written.set(examples, literal({ X: X[0].length === 1 ? X.flat() : X, y }));
  return written.get(examples) as string;
}
