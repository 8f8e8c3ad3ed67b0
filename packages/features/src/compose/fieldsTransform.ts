import { checkParameters, type Records, type Transform, type Versioned } from '@predictors/core';
import { checkRecord, ownValue } from '../records/values';
import type { Features } from '../transform/createTransform';
import { readList, restoreNames } from '../transform/readStep';
import { checkParts, transformRow } from './parts';

/** What `columns` learns from records. */
export function fieldsTransform(
  parameters: Versioned & { readonly fields: string | readonly string[]; readonly transform: Transform<never> },
): Features<Records> {
  const kind = 'fieldsTransform';
  const given = checkParameters(kind, 1, parameters, { fields: 0, transform: 0 });
  const fields = typeof given.fields === 'string' ? given.fields : restoreNames(kind, 'fields', given.fields);
  const [part] = checkParts(kind, [given.transform]);
  return Object.freeze({
    names: part.names,
    transform: (X: Records) =>
      part.transform(Array.from(readList('columns', X), (record, row) => pickFields(record, row, fields))),
    transformOne: (record: unknown, out?: Float64Array) => transformRow(part, pickFields(record, 0, fields), out),
    toJSON: () => ({ kind, version: 1, fields, transform: part.toJSON() }),
  });
}

/** One field's value, or a record of several. */
export function pickFields(record: unknown, row: number, fields: string | readonly string[]): unknown {
  checkRecord('columns', record, row);
  if (typeof fields === 'string') return ownValue(record, fields);
  return Object.fromEntries(fields.map((name) => [name, ownValue(record, name)]));
}
