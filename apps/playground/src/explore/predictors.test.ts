import { dot } from '@predictors/linalg';
import { describe, expect, it } from 'vitest';
import { runCode } from '../../test/runCode';
import { createScene, listPoints } from './data/points';
import { SAMPLES } from './data/samples';
import { fitCurves } from './fitting/fitCurves';
import { fitModel } from './fitting/fitModel';
import { lookInside } from './fitting/lookInside';
import { gridOver } from './fitting/scene';
import { penalize } from './fitting/sweep';
import { writeCode } from './fitting/writeCode';
import { lessonLink } from './lessons';
import { fromLink } from './link';
import { PREDICTORS } from './predictors';
import { jobFor, type State, setValues } from './state';

function stage(state: State) {
  const scene = createScene(state, listPoints(SAMPLES[state.sample], state.edits));
  return { scene, jobs: state.overlays.map((overlay) => jobFor(overlay, scene)) };
}

describe.each(Object.entries(PREDICTORS))('%s', (name, { settings, family }) => {
  it.each(['co2', 'hills', 'blank&point=0,1,1&point=1,5,7'])('fits %s at the ends of every setting', (sample) => {
    const state = fromLink(`#sample=${sample}&fit=${name},epoch:20`);
    for (const [key, { stops }] of Object.entries(settings(SAMPLES[state.sample]))) {
      for (const value of typeof stops[0] === 'string' ? stops : [stops[0], stops[stops.length - 1]]) {
        const { scene, jobs } = stage(setValues(state, 0, { [key]: value }));
        const [{ problem, values }] = fitCurves(scene, jobs);
        expect(problem, `${key} ${value}`).toBeUndefined();
        expect(values?.every(Number.isFinite)).toBe(true);
      }
    }
  });

  it('shows code that gives its error, and an inside that gives its predictions', () => {
    const { scene, jobs } = stage(fromLink(`#fit=${name},epoch:30`));
    expect(runCode(writeCode(scene, jobs[0]))).toBe(fitCurves(scene, jobs)[0].validation);
    const inside = lookInside(scene, jobs[0], family, [4]);
    if (inside.family === 'weights') expect(dot(inside.weights, scene.train.y)).toBeCloseTo(inside.prediction, 6);
    if (inside.family !== 'bases') return;
    const sum = inside.terms.reduce((sum, { coefficient, values }) => sum + coefficient * values[50], inside.intercept);
    expect(sum).toBeCloseTo(fitModel(scene, jobs[0]).predict(gridOver(scene.ranges, inside.terms[0].side))[50], 6);
  });
});

describe('what the lessons say is true', () => {
  function predictors(lesson: string, values = {}) {
    const { scene, jobs } = stage(setValues(fromLink(lessonLink(lesson)), 0, values));
    return jobs.map((job) => fitModel(scene, job).predictOne);
  }

  it('outliers move each loss by its own amount', () => {
    const [squared, absolute, huber, tukey, largest] = predictors('outliers').map((g) => Math.abs(g(10) - 9));
    expect(tukey).toBeLessThan(0.3);
    expect(Math.max(absolute, huber)).toBeLessThan(squared / 3);
    expect(largest).toBeGreaterThan(squared);
  });

  it('far away, the polynomial flies off, and bumps leave a constant or a line', () => {
    const [polynomial, bumps, withLine] = predictors('far');
    expect(Math.abs(polynomial(14))).toBeGreaterThan(50);
    expect(bumps(20)).toBeCloseTo(bumps(30));
    expect(withLine(30) - withLine(20)).toBeGreaterThan(1);
  });

  it('at the boundary, only the local line is near the truth', () => {
    expect(predictors('boundary').map((g) => Math.abs(g(0)) < 0.5)).toEqual([false, true, false]);
  });

  it('the penalty picks the cubic', () => {
    const state = fromLink(lessonLink('penalty'));
    const jobs = Array.from({ length: 21 }, (_, degree) => stage(setValues(state, 0, { degree })).jobs[0]);
    expect(penalize(stage(state).scene, jobs).best).toBe(3);
  });

  it('the least ρ gives the nearest neighbour', () => {
    const [soft, nearest] = predictors('rho', { rho: 0.021 });
    for (const x of [0, 2, 4, 6, 8, 10]) expect(soft(x)).toBeCloseTo(nearest(x));
  });
});
