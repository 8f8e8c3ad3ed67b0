import type { Records, Transform, Versioned } from '@predictors/core';
import { checkRecord, ownValue } from '../records/values';
import { type Features, readList } from '../transform/createTransform';
import { expose, restore, strings } from '../transform/restore';
import { fittedParts } from './parts';
import { chain } from './pipelineTransform';

type Picked = string | readonly string[];

/** What `columns` learns from records: `transforms` get one field's values, or records of a list of fields. */
export function fieldsTransform(
  parameters: Versioned & { readonly fields: Picked; readonly transforms: readonly Transform<never>[] },
): Features<Records> {
  const saved = restore('fieldsTransform', parameters, { fields: nameOrNames, transforms: fittedParts });
  const { names, transform, transformOne } = chain(saved.transforms);
  const pick = (record: unknown, row: number) => pickFields(record, row, saved.fields);
  return expose(saved, {
    names,
    transform: (X: Records) => transform(Array.from(readList('columns', X), pick)),
    transformOne: (record: unknown, out?: Float64Array) => transformOne(pick(record, 0), out),
  });
}

export function pickFields(record: unknown, row: number, fields: Picked): unknown {
  checkRecord('columns', record, row);
  if (typeof fields === 'string') return ownValue(record, fields);
  return Object.fromEntries(fields.map((name) => [name, ownValue(record, name)]));
}

function nameOrNames(kind: string, name: string, value: unknown): Picked {
  return typeof value === 'string' ? value : strings(kind, name, value);
}
