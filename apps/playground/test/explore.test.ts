import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, pageWidth, settled } from './browser';
import { runCode } from './runCode';

const curve = (page: Page) => page.locator('.curve.selected').getAttribute('d');
const code = async (page: Page) => (await page.locator('pre').textContent()) as string;
const click = async (page: Page, name: string) => {
  await page.getByRole('button', { name, exact: true }).click();
  await settled(page);
};

describeInBrowser('Explore', (open) => {
  it('opens fitted, follows a slider, and gives a link and code that repeat the fit', async () => {
    const page = await open();
    expect(await page.locator('.curve').count()).toBe(3);
    const knn = page.getByRole('group', { name: 'Nearest neighbours' });
    await knn.getByRole('slider').press('Home');
    await settled(page);
    expect(await knn.locator('.training').textContent()).toBe('training error 0');
    expect(await page.locator('.neighbours circle').count()).toBe(1);
    await page.getByRole('heading', { name: 'Error against k' }).waitFor();
    const error = runCode(await code(page)) as number;
    expect(await knn.locator('.validation').textContent()).toBe(`validation error ${error.toPrecision(3)}`);

    const drawn = await curve(page);
    await page.waitForURL(/knn,k:1,/);
    await page.reload();
    await settled(page);
    expect(await curve(page)).toBe(drawn);
  });

  it('adds, drags and removes points, by mouse and by keyboard', async () => {
    const page = await open('#sample=blank&fit=line');
    const plot = page.getByRole('application');
    const { x, y } = (await plot.boundingBox()) as { x: number; y: number };
    const equation = () => settled(page).then(() => page.locator('.equation').textContent());
    await page.mouse.click(x + 100, y + 200);
    await page.mouse.click(x + 400, y + 200);
    const [, level] = /= ([\d.]+)/.exec((await equation()) as string) as string[];
    expect(await code(page)).toContain(`y: [${level}, ${level}]`);

    await page.mouse.down();
    await page.mouse.move(x + 400, y + 300, { steps: 3 });
    await page.mouse.up();
    const dragged = await equation();
    expect(dragged).toMatch(/− 0\.\d+ x/);
    await plot.press('Shift+ArrowUp');
    expect(await equation()).not.toBe(dragged);
    await plot.press('Enter');
    await page.getByText('3 training').waitFor();
    for (const key of ['ArrowLeft', 'Delete', 'ArrowLeft', 'Delete']) await plot.press(key);
    await page.getByText('1 training').waitFor();
    await page.locator('.curve').waitFor({ state: 'detached' });
  });

  it('trains a network with play, step and reset', async () => {
    const page = await open('#fit=network,epoch:1,layers:2,units:4');
    const epoch = async () => Number(await page.getByRole('slider', { name: 'epoch' }).getAttribute('aria-valuetext'));
    const untrained = await curve(page);
    expect(await page.locator('.edge').count()).toBe(4 + 16 + 4);
    await click(page, 'Step');
    expect(await epoch()).toBe(2);
    await page.getByRole('button', { name: 'Play' }).click();
    await expect.poll(epoch, { timeout: 60_000 }).toBeGreaterThan(5);
    await click(page, 'Pause');
    expect(await curve(page)).not.toBe(untrained);
    await click(page, 'Reset');
    expect([await epoch(), await curve(page)]).toEqual([1, untrained]);
  });

  it('follows a link even if the address is rewritten before the page hears of the click', async () => {
    const page = await open();
    const lesson = page.getByRole('navigation', { name: 'Lessons' }).getByRole('link').nth(2);
    await lesson.evaluate((link) => {
      const before = location.href;
      location.href = link.href;
      history.replaceState(null, '', before);
    });
    await expect.poll(() => lesson.getAttribute('aria-current'), { timeout: 20_000 }).toBe('true');
  });

  it('shows every lesson on a phone in the dark, ending on a heat map and a tree', async () => {
    const page = await open('', { ...PHONE, colorScheme: 'dark' });
    for (const lesson of await page.getByRole('navigation', { name: 'Lessons' }).getByRole('link').all()) {
      await lesson.tap();
      await lesson.and(page.locator('[aria-current]')).waitFor();
      await settled(page);
      expect([await page.locator('.problem').count(), await pageWidth(page)]).toEqual([0, PHONE.viewport.width]);
    }
    await click(page, 'Tree');
    expect(await page.locator('.canvas image').count()).toBe(1);
    expect(await page.locator('.node.leaf.taken').count()).toBe(1);
  });
});
