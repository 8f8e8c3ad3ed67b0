import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import which from 'which';

export const chromium = which.sync(process.env.CHROMIUM ?? 'chromium', { nothrow: true });

export interface Page {
  /** By name. `main.js` is the module to run, and the result is its default export. */
  readonly files: Record<string, string | Uint8Array>;
  readonly contentSecurityPolicy?: string;
  /** How long to wait for the result. */
  readonly seconds?: number;
}

const STARTER = `const report = (outcome) => fetch('/outcome', { method: 'POST', body: JSON.stringify(outcome) });
addEventListener('error', ({ message }) => report({ error: message }));
import('./main.js').then((main) => report({ result: main.default }), (error) => report({ error: String(error) }));`;

/** Serves a page on a port of its own, opens it in a headless browser, and waits for its result. */
export async function runInBrowser(
  program: string,
  { files, contentSecurityPolicy, seconds = 100 }: Page,
): Promise<unknown> {
  const served: Page['files'] = {
    ...files,
    '': '<!doctype html><body><script type="module" src="start.js"></script>',
    'start.js': STARTER,
  };
  const server = createServer(async (request, response) => {
    const name = request.url?.slice(1) ?? '';
    if (name === 'outcome') server.emit('outcome', JSON.parse(await text(request)));
    if (contentSecurityPolicy) response.setHeader('content-security-policy', contentSecurityPolicy);
    response.writeHead(name in served ? 200 : 404, {
      'content-type': name.endsWith('.js') ? 'text/javascript' : 'text/html',
    });
    response.end(served[name]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  const profile = await mkdtemp(join(tmpdir(), 'predictors-browser-'));
  const flags = /firefox/.test(program)
    ? ['--profile', profile]
    : ['--no-sandbox', '--disable-background-networking', `--user-data-dir=${profile}`, '--remote-debugging-port=0'];
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const browser = spawn(program, ['--headless', ...flags, address], { stdio: 'ignore' });
  const closed = once(browser, 'close');
  try {
    const [{ result, error }] = await Promise.race([
      once(server, 'outcome', { signal: AbortSignal.timeout(1000 * seconds) }),
      closed.then(() => [{ error: `${program} exited` }]),
    ]);
    if (error) throw new Error(error);
    return result;
  } finally {
    server.close().closeAllConnections();
    browser.kill();
    await closed;
    await rm(profile, { recursive: true, maxRetries: 5 });
  }
}
