import {
  applyModel,
  type Comparison,
  checkFileSize,
  columnImportances,
  compareTable,
  findColumn,
  modelFields,
  predictionsCsv,
  type ReadOptions,
  readNewRows,
  readTable,
  refit,
  type Score,
  type Table,
  type TableModel,
  type Value,
} from '@predictors/compare';
import { expose } from 'comlink';
import { orRefusal, preview } from './outcome';

export type Rank = Omit<Score, 'predictions'>;

export interface Progress {
  readonly fraction: number;
  readonly current: string;
  readonly ranking: Rank[];
}

const PLOTTED_ROWS = 1500;
const LISTED_ROWS = 5;

// A worker serves one file, and is ended to cancel its work.
let table: Table | undefined;
let comparison: Comparison;
const models = new Map<string, TableModel>();

const analysis = {
  read: (file: File, options: ReadOptions) =>
    orRefusal(async () => {
      table = await readTable(await bytesOf(file), options);
      return preview(table);
    }),

  async compare(
    file: File,
    options: ReadOptions,
    target: string,
    unused: string[],
    report: (progress: Progress) => void,
  ) {
    table ??= await readTable(await bytesOf(file), options);
    const columns = table.columns.filter(({ name }) => name === target || !unused.includes(name));
    comparison = compareTable({ ...table, columns }, target, {
      onProgress: ({ fraction, current, table }) => report({ fraction, current, ranking: table.map(toRank) }),
    });
    const { rows, leftOut, notes } = comparison;
    return { ranking: comparison.table.map(toRank), rows, leftOut, notes };
  },

  /** Out-of-fold predictions beside the truth, for evenly spaced rows. */
  outcomes(name: string) {
    const { actual } = comparison;
    const { predictions } = scoreOf(name);
    const length = Math.min(actual.length, PLOTTED_ROWS);
    return Array.from({ length }, (_, i) => {
      const row = Math.floor((i * actual.length) / length);
      return { actual: actual[row], predicted: predictions[row] };
    });
  },

  importances: (name: string) => columnImportances(comparison, scoreOf(name)),

  /** What the model reads, each with the first value in the file that it knows. */
  fields: (name: string) =>
    modelFields(modelOf(name)).map((field) => {
      const { values } = findColumn(table as Table, field.name);
      const example = values.find((value) => value !== null && (field.levels?.includes(`${value}`) ?? true));
      return { ...field, example: example ?? null };
    }),

  predictRow(name: string, cells: [column: string, value: Value][]) {
    const model = modelOf(name);
    const columns = cells.map(([column, value]) => ({ ...findColumn(table as Table, column), values: [value] }));
    const { predicted, low, high } = applyModel(model, { ...(table as Table), rows: 1, columns });
    return { predicted: predicted[0], low: low?.[0], high: high?.[0], level: model.level };
  },

  predictFile: (name: string, file: File, options: ReadOptions) =>
    orRefusal(async () => {
      const model = modelOf(name);
      const rows = await readNewRows(await bytesOf(file), model, options);
      const predictions = applyModel(model, rows);
      const { predicted, low, high, notes } = predictions;
      return {
        table: preview(rows),
        first: Array.from(predicted.subarray(0, LISTED_ROWS), (value, i) => ({
          value,
          low: low?.[i],
          high: high?.[i],
        })),
        notes: [...rows.notes, ...notes],
        // Without a byte-order mark, Excel garbles accents.
        csv: new Blob(['\ufeff', predictionsCsv(rows, predictions)], { type: 'text/csv' }),
      };
    }),

  savedModel: (name: string) => new Blob([JSON.stringify(modelOf(name))], { type: 'application/json' }),
};

export type Analysis = typeof analysis;
expose(analysis);

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  return new Uint8Array(await file.arrayBuffer());
}

function toRank({ name, rmse, r2, seconds, members }: Score): Rank {
  return { name, rmse, r2, seconds, members };
}

function scoreOf(name: string): Score {
  return comparison.table.find((score) => score.name === name) as Score;
}

function modelOf(name: string): TableModel {
  if (!models.has(name)) models.set(name, refit(comparison, scoreOf(name)));
  return models.get(name) as TableModel;
}
