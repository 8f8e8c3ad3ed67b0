import { expect, it } from 'vitest';
import { loaders, predictionsOf } from './catalogue';
import { readFixtures } from './readFixtures';

const fixtures = readFixtures();

it.each(fixtures)('%s loads whole and predicts the same bits', (_, { saved, query, predictions }) => {
  const model = loaders.load(saved, loaders);
  expect(predictionsOf(model, query)).toEqual(predictions);
  expect(JSON.parse(JSON.stringify(model))).toEqual(saved);
});

it('has a fixture of every kind', () => {
  const text = JSON.stringify(fixtures);
  const kinds = Object.keys(loaders).filter((name) => /(Model|Transform)$/.test(name));
  expect(kinds.filter((kind) => !text.includes(`"kind":"${kind}"`))).toEqual([]);
});
