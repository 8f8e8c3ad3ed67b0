import { expectClose } from '@predictors/conformance';
import { beforeAll, describe, expect, it } from 'vitest';
import { chromium } from './browser';
import { CHROMIUM, NODE, OTHERS } from './runtimes';

const everywhere = !!process.env.ALL_RUNTIMES;
const withBrowser = chromium || everywhere || process.env.REQUIRE_BROWSER;
if (!withBrowser)
  console.warn('Skipped, as Chromium is not on PATH and CHROMIUM is not set: the packages in a browser');
const runtimes = [...NODE, ...(withBrowser ? CHROMIUM : []), ...(everywhere ? OTHERS : [])];

const reports = [];
beforeAll(async () => {
  for (const { run } of runtimes) reports.push(await run([]));
}, 600_000);

/** Engines' `Math.exp` and the like may differ in the last bit, which is the only allowance. */
function expectSame(actual, expected, tolerance, label) {
  if (typeof expected[0] === 'string') expect(actual, label).toEqual(expected);
  else expectClose(actual, expected, tolerance * Math.max(...expected.map(Math.abs)), label);
}

describe.each(runtimes)('$name', (runtime) => {
  it('fits what Node fits', () => {
    const { compilesWebAssembly, singularValue, fitted } = reports[runtimes.indexOf(runtime)];
    expect(compilesWebAssembly).toBe(runtime.allowsWebAssembly);
    expect(singularValue).toBeCloseTo(400, 10);
    for (const [name, { predictions }] of Object.entries(reports[0].fitted)) {
      // Networks train in 32-bit floats.
      expectSame(fitted[name].predictions, predictions, name === 'mlp' ? 1e-4 : 1e-7, name);
    }
  });

  it("predicts the same with every runtime's saved models", async () => {
    const named = reports.flatMap(({ fitted }) => Object.entries(fitted));
    const { predictions } = await runtime.run(named.map(([, specimen]) => specimen));
    for (const [k, [name, specimen]] of named.entries()) expectSame(predictions[k], specimen.predictions, 1e-13, name);
  });
});
