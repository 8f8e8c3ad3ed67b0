import { weightedSelect } from './weightedSelect';

/** The places of the `count` least keys, in no order. */
export function leastRows(keys: Float64Array, count: number): number[] {
  const edge = weightedSelect(keys.slice(), new Float64Array(keys.length).fill(1), keys.length, count);
  const rows: number[] = [];
  for (let i = 0; i < keys.length; i++) if (keys[i] < edge) rows.push(i);
  for (let i = 0; i < keys.length && rows.length < count; i++) if (keys[i] === edge) rows.push(i);
  return rows;
}
