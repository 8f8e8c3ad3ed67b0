import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { buildSync, transformSync } from 'esbuild';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createProject, ROOT, run } from '../install/packages';
import { typeErrors } from '../install/typeErrors';
import { chromium, runInBrowser } from '../runtimes/browser';
import { PAGES, readExamples, readTokens } from './examples';

const examples = PAGES.flatMap(readExamples);
const imported = gunzipSync(readFileSync(join(ROOT, 'packages/trees/src/imported/fixtures/models.json.gz')));
let project: string;

beforeAll(() => {
  project = createProject();
  symlinkSync(join(ROOT, 'packages/internal/acceptance/node_modules'), join(project, 'node_modules'));
  for (const { file, code } of examples) {
    const path = join(project, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${code}\nexport {};`);
    writeFileSync(path.replace(/ts$/, 'js'), transformSync(code, { loader: 'ts' }).code);
  }
  cpSync(join(ROOT, 'apps/compare/samples/houses.csv'), join(project, 'houses.csv'));
});
afterAll(() => rmSync(project, { recursive: true }));

it('compiles every example', () => {
  const options = { types: ['node'], typeRoots: [join(ROOT, 'node_modules/@types')], skipLibCheck: true };
  expect(
    typeErrors(
      project,
      examples.map(({ file }) => file),
      'bundler',
      options,
    ),
  ).toBe('');
});

it.each(examples.filter(({ runsIn }) => runsIn === 'node'))('runs $file', ({ file }) => {
  expect(run(project, process.execPath, file.replace(/ts$/, 'js'))).not.toMatch(/NaN|undefined/);
});

it.skipIf(!chromium && !process.env.REQUIRE_BROWSER).each(examples.filter(({ runsIn }) => runsIn === 'browser'))(
  'runs $file in a page',
  async ({ file, page }) => {
    const bundle = (contents) =>
      buildSync({ stdin: { contents, resolveDir: project }, bundle: true, format: 'esm', write: false }).outputFiles[0]
        .text;
    const files = {
      'model.txt': JSON.parse(String(imported)).lightGBM.squared.text,
      'main.js': bundle(`import './${file}'; export default document.body.innerHTML.replace(/<script.*?script>/, '');`),
    };
    for (const other of examples.filter((each) => each.page === page && !each.runsIn)) {
      files[other.file.replace(/.*\/(.*)ts$/, '$1js')] = bundle(`import './${other.file}';`);
    }
    const shown = await runInBrowser(chromium ?? 'chromium', { files });
    expect(shown).toMatch(/\d/);
    expect(shown).not.toMatch(/NaN|undefined/);
  },
);

it("compiles and runs the contributors' example among the sources", async () => {
  const [{ text }] = readTokens('CONTRIBUTING.md', 'code').filter(({ lang }) => lang === 'ts source');
  writeFileSync(join(project, 'midrange.ts'), text.replaceAll("'./", `'${join(ROOT, 'packages/linear/src')}/`));
  const { paths, lib } = JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8')).compilerOptions;
  for (const name in paths) paths[name] = [join(ROOT, paths[name][0])];
  expect(typeErrors(project, ['midrange.ts'], 'bundler', { lib, paths })).toBe('');
  const { midrange } = await import(join(project, 'midrange.ts'));
  expect(midrange().fit([1, 2, 3], [2, 3, 10]).predictOne(0)).toBe(6);
});

it.each(PAGES)('%s links only to files that exist', (page) => {
  const paths = readTokens(page, 'link', 'image')
    .map(({ href }) => href.replace(/#.*/, ''))
    .filter((href) => !/^https?:/.test(href));
  expect(paths.filter((path) => !existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
});
