import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { marked, type Tokens } from 'marked';
import { PACKAGES, ROOT } from '../install/packages';

/** A `ts` block of the docs. CONTRIBUTING.md says what may follow `ts` on its fence. */
export interface Example {
  readonly page: string;
  /** Within a folder for its page. */
  readonly file: string;
  readonly code: string;
  readonly runsIn: 'node' | 'browser' | undefined;
}

export const PAGES = [
  'README.md',
  'CONTRIBUTING.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((file) => file.endsWith('.md'))
    .map((file) => `docs/${file}`),
  ...PACKAGES.map((name) => `packages/${name}/README.md`),
];

export function readTokens<Token>(page: string, ...types: string[]): Token[] {
  const found: Token[] = [];
  marked.walkTokens(marked.lexer(readFileSync(join(ROOT, page), 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token as Token);
  });
  return found;
}

export function readExamples(page: string): Example[] {
  return readTokens<Tokens.Code>(page, 'code').flatMap(({ lang = '', text }, index) => {
    const [language, mark] = lang.split(' ');
    if (language !== 'ts' || mark === 'source') return [];
    const runsIn = mark === 'browser' ? mark : mark ? undefined : 'node';
    return { page, file: `${page.replace(/\W/g, '-')}/${runsIn ? `block${index}.ts` : mark}`, code: text, runsIn };
  });
}
