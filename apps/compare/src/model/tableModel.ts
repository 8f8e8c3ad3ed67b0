import * as features from '@predictors/features';
import * as linear from '@predictors/linear';
import * as neighbors from '@predictors/neighbors';
import * as nn from '@predictors/nn';
import type { Interval, Model, Records } from '@predictors/selection';
import * as selection from '@predictors/selection';
import * as trees from '@predictors/trees';
import { type Conventions, TableError } from '../table';
import { savedConventions, withConventions } from './conventions';

/** A model that reads records. `JSON.stringify` saves it. */
export interface TableModel extends Model<Records> {
  /** The share of targets that its intervals hold, if it has any. */
  readonly level?: number;
  readonly predictInterval?: (X: Records) => Interval;
  readonly conventions?: Conventions;
}

/** The parts of a wrapper that may lead to an `encode`. */
interface Nested {
  readonly schema?: readonly features.Field[];
  readonly transforms?: readonly Nested[];
  readonly models?: readonly Nested[];
  readonly model?: Nested;
}

/** Everything that a saved model may need. */
export const loaders = { ...features, ...linear, ...neighbors, ...trees, ...nn, ...selection };

/** Reads the text of a saved model. */
export function loadModel(text: string): TableModel {
  let model: TableModel;
  try {
    const saved = JSON.parse(text);
    model = withConventions(selection.load(saved, loaders), savedConventions(saved));
  } catch (error) {
    const reason = error instanceof SyntaxError ? 'it is not JSON' : (error as Error).message;
    throw new TableError(`This is not a saved model: ${reason}.`);
  }
  if (typeof model.predict !== 'function' || modelFields(model).length === 0) {
    throw new TableError(
      'This model does not read named columns. Save one with --save, or start its pipeline with encode().',
    );
  }
  return model;
}

/** The columns that a model reads, with the levels of each category. */
export function modelFields(model: TableModel): features.Field[] {
  const fields = collectFields(model as Nested).filter(({ type }) => type !== 'empty' && type !== 'identifier');
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

function collectFields({ schema, transforms, models, model }: Nested): readonly features.Field[] {
  return schema ?? [...(transforms ?? []), ...(models ?? []), ...(model ? [model] : [])].flatMap(collectFields);
}
