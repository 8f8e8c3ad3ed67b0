import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { describeInBrowser, PHONE, pageWidth, settled } from './browser';
import { runCode } from './runCode';

const MARKUP = `<img src=x onerror=alert(1)>'`;
const FORMULA = '=1+1';

/** The price is 100 + 2 × area, and 50 more for one kind. The dates could have the day or the month first. */
const SALES = [
  'Sales',
  `area;${MARKUP};sold;price`,
  ...Array.from(
    { length: 24 },
    (_, i) =>
      `${i},5;${i % 2 ? FORMULA : 'plain'};0${1 + (i % 7)}/0${1 + (i % 5)}/2020;${101 + 2 * i + 50 * (i % 2)} €`,
  ),
].join('\r\n');

const upload = (page: Page, label: string, text: string) =>
  page.getByLabel(label).setInputFiles({ name: 'sales.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function download(page: Page, name: RegExp): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFile(await file.path(), 'utf8');
}

describeInBrowser('Compare', (open) => {
  it('takes an untidy file to a ranking, predictions and a model, and keeps its text as text', async () => {
    const page = await open('#compare', PHONE);
    await upload(page, 'Choose a file', SALES);
    expect(await page.getByRole('alert').textContent()).toMatch(/"sold".*--date-order/);
    await page.getByRole('button', { name: 'The day is first' }).click();
    await page.getByText('dates, day first').waitFor();
    await page.getByLabel('Type of sold').selectOption('text');
    await page.getByText('text, 24 different').waitFor();
    await page.getByLabel('Use sold').uncheck();
    await page.getByRole('button', { name: 'Compare predictors' }).click();
    await page.getByRole('radio', { checked: true }).waitFor();
    await page.getByRole('radio', { name: 'leastSquares' }).check();
    await settled(page);
    expect(await page.getByRole('img', { name: 'Predicted against actual' }).locator('circle').count()).toBe(24);
    expect((await page.locator('.importances th').allTextContents()).sort()).toEqual([MARKUP, 'area']);

    await page.getByRole('spinbutton', { name: 'area' }).fill('10');
    await page.locator('.typed select').selectOption(FORMULA);
    await settled(page);
    expect(await page.locator('output').textContent()).toBe('price17090% interval: 170 to 170');
    const code = (await page.locator('pre').textContent()) as string;
    expect(runCode(code, await download(page, /the model/))).toBeCloseTo(170);

    await upload(page, 'Choose new rows', `AREA,${MARKUP}\n20,${FORMULA}\n`);
    const [header, row] = (await download(page, /1 prediction/)).split('\n').map((line) => line.split(','));
    expect(header).toEqual(['\ufeffAREA', MARKUP, 'prediction', 'low', 'high']);
    expect([row[1], Math.round(+row[2])]).toEqual([`"'${FORMULA}"`, 190]);
    // The training file had decimal commas, and an answer about one file does not reach the next.
    await page.locator('.batch summary').click();
    await page.locator('.batch').getByLabel('Decimal mark').selectOption('point');
    await upload(page, 'Choose new rows', `area;${MARKUP}\n1,500;plain\n`);
    await page.locator('.batch').getByRole('cell', { name: '1.5', exact: true }).waitFor();
    expect([await page.locator('main img').count(), await pageWidth(page)]).toEqual([0, PHONE.viewport.width]);
  });

  it('fills the ranking in, stops its worker on Cancel, and starts again', async () => {
    const page = await open('#compare');
    const rows = Array.from({ length: 20_000 }, (_, i) => `${i % 97},${i % 89},${(i % 97) * Math.sin(i % 89)}`);
    await upload(page, 'Choose a file', `a,b,y\n${rows.join('\n')}`);
    for (let round = 0; round < 2; round++) {
      await page.getByRole('button', { name: 'Compare predictors' }).click();
      await page.getByText(/^Fitting/).waitFor();
      await page.getByRole('radio', { name: 'mean' }).waitFor();
      const stopped = new Promise((resolve) => page.workers().at(-1)?.once('close', resolve));
      await page.getByRole('button', { name: 'Cancel' }).click();
      await Promise.all([stopped, page.getByText('Cancelled.').waitFor()]);
    }
  });

  it('takes a file dropped anywhere, and refuses one past the limit', async () => {
    const page = await open();
    await page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(Array(201).fill(new Blob([new Uint8Array(2 ** 20)])), 'huge.csv'));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    });
    expect(await page.getByRole('alert').textContent()).toBe('The file has 201 MB; the limit is 200 MB.');
  });
});
