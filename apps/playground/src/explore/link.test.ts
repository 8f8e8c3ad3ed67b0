import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { LESSONS, lessonLink } from './lessons';
import { fromLink, toLink } from './link';
import { addOverlay, changeSample, removeOverlay, setValues } from './state';

it('holds the whole state', () => {
  let state = removeOverlay(addOverlay(changeSample(fromLink(''), 'volcano'), 'line'), 0);
  state = { ...setValues(state, 2, { loss: '90% quantile' }), wide: true, edits: { 3: null, 900: [12.5, -3, 140] } };
  expect(fromLink(toLink(state))).toEqual(state);
  for (const name of LESSONS.keys()) {
    const lesson = fromLink(lessonLink(name));
    expect(fromLink(toLink(lesson))).toEqual({ ...lesson, lesson: name });
  }
});

it('replaces what is unfit with something that can be shown', () => {
  const state = fromLink(
    '#sample=constructor&fit=__proto__&fit=network,layers:1e9,units:x,activation:eval&show=7,z&query=NaN',
  );
  expect(state).toMatchObject({ sample: 'wave', selected: 0, swept: 'epoch', query: [6.04] });
  expect(state.overlays.map(({ values }) => values)).toEqual([{ epoch: 400, layers: 4, units: 6, activation: 'tanh' }]);
});

it('reads any link to a state that its own link repeats', () => {
  const words = [
    '&fit=',
    '&point=',
    '&show=',
    '&query=',
    '&sample=hills',
    'knn',
    'rbf',
    ',',
    ',k:',
    ',color:',
    '1',
    '-',
    '1e999',
    '%',
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...words), maxLength: 30 }), (text) => {
      const state = fromLink(`#${text}`);
      expect(toLink(fromLink(toLink(state)))).toBe(toLink(state));
      expect(new Set(state.overlays.map(({ color }) => color)).size).toBe(state.overlays.length);
    }),
    { seed: 1, examples: [['fit=knn,color:1&fit=rbf']] },
  );
});
