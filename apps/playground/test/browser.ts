import { fileURLToPath } from 'node:url';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
const executablePath = process.env.CHROMIUM || NAMES.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

type Open = (link?: string, options?: BrowserContextOptions) => Promise<Page>;

/** Tests of the built page. Each also fails if the page logs an error or asks anything of another origin. */
export function describeInBrowser(name: string, define: (open: Open) => void): void {
  if (!executablePath) {
    const reason = 'no Chromium was found on PATH or in $CHROMIUM';
    if (process.env.REQUIRE_BROWSER) throw new Error(`The browser tests must run, but ${reason}.`);
    process.stderr.write(`SKIPPED: the browser tests of ${name}, as ${reason}.\n`);
  }
  describe.skipIf(!executablePath)(`${name} in Chromium`, () => {
    let server: PreviewServer;
    let browser: Browser;
    const faults: string[] = [];
    beforeAll(async () => {
      server = await preview({ root: fileURLToPath(new URL('..', import.meta.url)), preview: { port: 0 } });
      browser = await chromium.launch({
        executablePath: executablePath as string,
        args: ['--disable-gpu', '--disable-quic'],
      });
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => Promise.all([browser?.close(), server?.close()]));

    define(async (link = '', options = {}) => {
      const address = new URL(link, server.resolvedUrls?.local[0]);
      const page = await browser.newPage({
        viewport: { width: 1440, height: 1000 },
        reducedMotion: 'reduce',
        ...options,
      });
      page.setDefaultTimeout(60_000);
      page.on('pageerror', ({ message }) => faults.push(message));
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (request.method() !== 'GET' || (origin !== address.origin && protocol !== 'data:'))
          faults.push(request.url());
      });
      await page.goto(address.href);
      await settled(page);
      return page;
    });
  });
}

/** Waits until every panel shows the answer to what was last asked. */
export async function settled(page: Page): Promise<void> {
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
}

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };

export const pageWidth = (page: Page) => page.evaluate(() => document.documentElement.scrollWidth);
