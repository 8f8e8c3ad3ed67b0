import { readFileSync } from 'node:fs';
import { readTable, type Table } from '@predictors/compare';

export interface Source {
  readonly name: string;
  readonly file: URL;
  readonly target: string;
  readonly drop: readonly string[];
}

export const SHARED = new URL('../../../../../shared/', import.meta.url);
const VEGA = new URL('../../node_modules/vega-datasets/', import.meta.url);

const from =
  (folder: URL) =>
  (name: string, target: string, ...drop: string[]): Source => ({
    name,
    file: new URL(`data/${name}`, folder),
    target,
    drop,
  });
const [shared, vega] = [from(SHARED), from(VEGA)];

/** The tables that the targets are set on. */
export const TARGET_TABLES = [
  shared('california_housing.csv', 'median_house_value'),
  shared('concrete.csv', 'compressive_strength'),
  shared('diamonds.csv', 'price'),
  shared('bike_sharing_hourly.csv', 'cnt', 'instant', 'dteday', 'casual', 'registered'),
  shared('energy_efficiency.csv', 'heatload', 'coolload'),
  shared('diabetes.csv', 'progression'),
];

/** Tables that show whether the defaults generalise: tiny, nearly noiseless, mostly noise, sparse and wide. */
export const FURTHER_TABLES = [
  shared('stackloss.csv', 'STACKLOSS'),
  shared('olympic_100m.csv', 'Time'),
  shared('mcycle.csv', 'accel'),
  shared('engel.csv', 'foodexp'),
  vega('barley.json', 'yield'),
  vega('wheat.json', 'wages'),
  vega('gapminder-health-income.csv', 'health', 'country'),
  vega('penguins.json', 'Body Mass (g)'),
  vega('cars.json', 'Miles_per_Gallon', 'Name'),
  vega('gapminder.json', 'life_expect'),
  vega('co2-concentration.csv', 'CO2', 'adjusted CO2'),
  vega('seattle-weather.csv', 'temp_max'),
  vega('movies.json', 'IMDB Rating', 'Title', 'Director'),
  vega('windvectors.csv', 'speed', 'dirCat'),
  vega('flights-5k.json', 'delay'),
];

/** The rows that have a target. */
export async function readSource({ file, target, drop }: Source): Promise<Table> {
  const table = await readTable(readFileSync(file), { drop });
  const targets = table.columns.find(({ name }) => name === target)?.values ?? [];
  return keepRows(table, (row) => targets[row] !== null);
}

/** Rows 0, 5, 10, ... are the test rows. */
export function splitRows(table: Table): { train: Table; test: Table } {
  return { train: keepRows(table, (row) => row % 5 > 0), test: keepRows(table, (row) => row % 5 === 0) };
}

function keepRows(table: Table, keep: (row: number) => boolean): Table {
  const columns = table.columns.map((column) => ({ ...column, values: column.values.filter((_, row) => keep(row)) }));
  return { ...table, rows: columns[0].values.length, columns };
}
