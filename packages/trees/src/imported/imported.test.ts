import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expectClose, flat } from '@predictors/conformance';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type BoostingModel, boostingModel, contributions, fromLightGBM, fromXGBoost, importances } from '../index';
import { damaged, expectModelsOrRefusals } from '../testing/damage';

interface Case {
  text: string;
  dump: object;
  query: number[][];
  predictions: number[];
  contributions?: number[][];
}

const models: Record<string, Record<string, Case>> = JSON.parse(
  gunzipSync(readFileSync(new URL('fixtures/models.json.gz', import.meta.url))).toString(),
);

function expectSame(model: BoostingModel, { query, predictions, contributions: theirs }: Case, tolerance: number) {
  const predicted = model.predict(query);
  expectClose(predicted, flat(predictions), tolerance * Math.max(...flat(predictions).map(Math.abs)));
  expect(flat(query.map(model.predictOne))).toEqual(flat(predicted));
  expect(boostingModel(JSON.parse(JSON.stringify(model))).predict(query)).toEqual(predicted);
  if (!theirs) return;
  const { base, values } = contributions(model, query.slice(0, theirs.length));
  const ours = theirs.map((_, i) => [...values.data.subarray(5 * i, 5 * i + 5), base]);
  expectClose(flat(ours), flat(theirs), 10 * tolerance);
}

/** Copies of a text with some words replaced or dropped. */
function misspelt(text: string): fc.Arbitrary<string> {
  const words = text.split(/([\s=,:[\]]+)/);
  const edit = fc.tuple(
    fc.noBias(fc.nat(words.length - 1)),
    fc.constantFrom('', '0', '1', '-1', '-9', '3', '2.5', 'NaN', 'inf', '1e99', '4294967296', '\n', '__proto__'),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) => Object.assign([...words], Object.fromEntries(edits)).join(''));
}

describe('fromLightGBM', () => {
  const { text, dump, query } = models.lightGBM['zero as missing'];

  it.each(Object.entries(models.lightGBM))('predicts and explains as LightGBM does: %s', (name, entry) => {
    // LightGBM's contributions of a forest add up to the sum of its trees, not to their mean.
    const divided = entry.contributions?.map((row) => row.map((x) => x / (name === 'random forest' ? 5 : 1)));
    for (const saved of [entry.text, entry.text.replaceAll('\n', '\r\n'), entry.dump, JSON.stringify(entry.dump)]) {
      expectSame(fromLightGBM(saved), { ...entry, contributions: divided }, 1e-13);
    }
  });

  it.each(Object.entries(models.lightGBMRefused))('refuses by name: %s', (name, entry) => {
    expect(() => fromLightGBM(entry.text)).toThrow(name);
    expect(() => fromLightGBM(entry.dump)).toThrow(name);
  });

  it('keeps the names of the columns', () => {
    expect(importances(fromLightGBM(text)).map(({ name }) => name)).toEqual([...'abcde']);
  });

  it('refuses a cut-off file, a cycle and other formats', () => {
    expect(() => fromLightGBM(text.slice(0, text.indexOf('Tree=3')))).toThrow(/whole text/);
    expect(() => fromLightGBM(text.replace(/left_child=\S+/, 'left_child=0'))).toThrow(/reached twice/);
    expect(() => fromLightGBM(models.xgboost.squared.text)).toThrow(/save_model/);
  });

  it('gives a working model or a clear refusal for damaged files', () => {
    expectModelsOrRefusals(
      misspelt(text.slice(0, text.indexOf('feature_importances'))),
      fromLightGBM,
      query.slice(10, 14),
    );
    expectModelsOrRefusals(damaged(dump) as fc.Arbitrary<object>, fromLightGBM, query.slice(10, 14));
  });
});

describe('fromXGBoost', () => {
  const { text, query } = models.xgboost.dart;
  const parse = (saved: string) => JSON.parse(saved.replaceAll('NaN', 'null'));

  it.each(Object.entries(models.xgboost))('predicts and explains as XGBoost does: %s', (_, entry) => {
    // XGBoost adds in 32 bits.
    for (const saved of [entry.text, parse(entry.text)]) expectSame(fromXGBoost(saved), entry, 1e-6);
  });

  it.each(Object.entries(models.xgboostRefused))('refuses by name: %s', (name, entry) => {
    expect(() => fromXGBoost(entry.text)).toThrow(name);
  });

  it('reads a base score for each target', () => {
    const { text: two } = models.xgboost['two targets'];
    expect(fromXGBoost(two.replace(/"base_score":"[^"]*"/, '"base_score":"[1E0,2.5E0]"')).base).toEqual([1, 2.5]);
  });

  it('refuses a cycle and other formats', () => {
    expect(() => fromXGBoost(text.replace('"right_children":[2,4', '"right_children":[2,0'))).toThrow(/reached twice/);
    expect(() => fromXGBoost('{L\0\0\0learner')).toThrow(/UBJSON/);
    expect(() => fromXGBoost(new Uint8Array(8))).toThrow(/UBJSON/);
  });

  it('gives a working model or a clear refusal for damaged files', () => {
    expectModelsOrRefusals(misspelt(text), fromXGBoost, query.slice(10, 14));
    expectModelsOrRefusals(damaged(parse(text)) as fc.Arbitrary<object>, fromXGBoost, query.slice(10, 14));
  });
});

it.each([fromLightGBM, fromXGBoost])('%o asks for text when given bytes', (read) => {
  expect(() => read(new TextEncoder().encode('{}'))).toThrow(/is bytes; read the file as text/);
});
