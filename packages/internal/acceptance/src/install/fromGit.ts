// Installs the committed repository by its git URL, as a user would. It builds everything afresh, so it is slow.
import assert from 'node:assert/strict';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProject, PACKAGES, ROOT, run } from './packages';
import { typeErrors } from './typeErrors';

const project = createProject();
try {
  run(project, 'npm', 'install', `git+${pathToFileURL(ROOT)}`);
  const use = 'console.log(Math.round(linear.leastSquares().fit([1, 2], [2, 4]).predictOne(3)));';
  const imports = PACKAGES.map((name) => `import * as ${name} from 'predictors/${name}';`).join('\n') + use;
  const requires = PACKAGES.map((name) => `const ${name} = require('predictors/${name}');`).join('\n') + use;
  const files = { 'main.mjs': imports, 'main.cjs': requires, 'main.mts': imports, 'main.cts': imports };
  for (const [file, code] of Object.entries(files)) writeFileSync(join(project, file), code);
  for (const file of ['main.mjs', 'main.cjs']) assert.equal(run(project, process.execPath, file).trim(), '6');
  assert.equal(typeErrors(project, ['main.mts', 'main.cts'], 'node16'), '');
  console.log('Installed from git: import, require and types work.');
} finally {
  rmSync(project, { recursive: true });
}
