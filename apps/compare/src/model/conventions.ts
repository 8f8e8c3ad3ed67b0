import { type Conventions, TableError } from '../table';
import type { TableModel } from './tableModel';

/** The model, knowing how its training file was read. It saves that under `meta`, which `load` passes over. */
export function withConventions(model: TableModel, conventions?: Conventions): TableModel {
  return { ...model, conventions, toJSON: () => ({ ...model.toJSON(), meta: { conventions } }) };
}

const isWords = (list: unknown) => Array.isArray(list) && list.every((item) => typeof item === 'string');

export function savedConventions(saved: { meta?: { conventions?: Conventions } }): Conventions | undefined {
  const conventions = saved.meta?.conventions ?? undefined;
  const { decimal = 'point', dateOrder = 'dmy', missing = [], units = [] } = conventions ?? {};
  const hasChoices = ['point', 'comma'].includes(decimal) && ['dmy', 'mdy', 'ymd'].includes(dateOrder);
  const hasUnits = Array.isArray(units) && units.every((pair) => isWords(pair) && pair.length === 2);
  if (hasChoices && hasUnits && isWords(missing)) return conventions;
  throw new TableError('its meta.conventions is damaged');
}
