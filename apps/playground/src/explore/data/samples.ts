import { range } from 'd3-array';
import { csvParseRows } from 'd3-dsv';
import { randomLcg, randomNormal } from 'd3-random';
// The package does not export its data folder.
import carsJson from '../../../node_modules/vega-datasets/data/cars.json?raw';
import co2Csv from '../../../node_modules/vega-datasets/data/co2-concentration.csv?raw';
import warmingCsv from '../../../node_modules/vega-datasets/data/global-temp.csv?raw';
import volcanoJson from '../../../node_modules/vega-datasets/data/volcano.json?raw';
import type { Range } from '../fitting/scene';
import type { Sample } from './sample';

interface Simulation {
  readonly size: number;
  readonly noise: number;
  readonly y: Range;
  readonly truth: (...x: number[]) => number;
  readonly seed?: number;
}

/** Inputs lie between 0 and 10. */
function simulate(title: string, { size, noise, y, truth, seed = 1 }: Simulation): Sample {
  const inputs = range(truth.length);
  function rows() {
    const random = randomLcg(seed / 100);
    const error = randomNormal.source(random)(0, noise);
    return range(size).map((i) => {
      // One point to each strip of the first input leaves no wide gaps.
      const x = inputs.map((j) => 10 * (j ? random() : (i + random()) / size));
      return [...x, truth(...x) + error()].map((value) => Number(value.toFixed(3)));
    });
  }
  const labels = inputs.length === 1 ? ['x', 'y'] : ['x₁', 'x₂', 'y'];
  return { title, labels, ranges: [...inputs.map((): Range => [-0.2, 10.2]), y], rows, truth };
}

const wave = (x: number) => 2 * Math.sin(x) * Math.exp(-x / 14) + 0.3 * x;
const bump = (x: number, y: number) => Math.exp(-(x * x + y * y) / 7);

function readCo2(): number[][] {
  return csvParseRows(co2Csv)
    .slice(1)
    .map(([date, ppm]) => [Number((+date.slice(0, 4) + (+date.slice(5, 7) - 1) / 12).toFixed(3)), +ppm])
    .filter(([year]) => year >= 2010);
}

function readCars(): number[][] {
  const cars: Record<string, number>[] = JSON.parse(carsJson);
  return cars.map((car) => [car.Horsepower, car.Miles_per_Gallon]).filter((row) => row.every(Number.isFinite));
}

function surveyVolcano(): number[][] {
  const { width, values }: { width: number; values: number[] } = JSON.parse(volcanoJson);
  const random = randomLcg(0.3);
  return values.flatMap((height, i) =>
    random() < 0.07 ? [[10 * (i % width), 10 * Math.floor(i / width), height]] : [],
  );
}

// biome-ignore format: a sample reads best with its ranges on one line
const samples = {
  wave: simulate('A wave', { size: 100, noise: 0.4, y: [-1.5, 4.8], truth: wave, seed: 7 }),
  steps: simulate('Steps', { size: 120, noise: 0.3, y: [-0.5, 5.5], truth: (x) => (x < 3 ? 1 : x < 6.5 ? 4 : 2.5) }),
  outliers: {
    ...simulate('A line with outliers', { size: 48, noise: 0.4, y: [-1, 11], truth: (x) => 1 + 0.8 * x }),
    outliers: [[7.6, 1.3], [8.1, 0.6], [8.5, 1.5], [8.8, 0.9], [9.1, 0.2], [9.3, 1.2], [9.6, 0.5], [9.8, 1]],
  },
  slope: simulate('A slope', { size: 80, noise: 0.35, y: [-1.5, 11.5], truth: (x) => x + 0.5 * Math.sin(x) }),
  cubic: simulate('A cubic', { size: 48, noise: 0.7, y: [-5, 5], truth: (x) => 0.08 * (x - 1) * (x - 5) * (x - 9) }),
  few: simulate('A few points', { size: 14, noise: 0.3, y: [-1.5, 4.8], truth: wave, seed: 7 }),
  thousand: simulate('A thousand points', { size: 1000, noise: 0.3, y: [-2.2, 2.2], truth: (x) => Math.sin(x * x / 5) }),
  co2: {
    title: 'CO₂ at Mauna Loa',
    labels: ['year', 'CO₂ (ppm)'],
    ranges: [[2009.8, 2020.5], [382, 420]],
    rows: readCo2,
    period: 1,
    credit: 'Scripps CO₂ Program, CC BY 4.0',
  },
  warming: {
    title: 'Global temperature',
    labels: ['year', 'anomaly (°C)'],
    ranges: [[1877, 2027], [-0.7, 1.4]],
    rows: () => csvParseRows(warmingCsv).slice(1).map((row) => row.map(Number)),
    credit: 'NASA Goddard Institute for Space Studies',
  },
  cars: {
    title: 'Cars’ fuel economy',
    labels: ['horsepower', 'miles per gallon'],
    ranges: [[40, 236], [5, 50]],
    rows: readCars,
    credit: 'Ramos and Donoho, StatLib',
  },
  blank: { title: 'Draw your own', labels: ['x', 'y'], ranges: [[0, 10], [0, 10]], rows: () => [] },
  hills: simulate('A hill and a hollow', {
    size: 240, noise: 0.25, y: [-4, 4], truth: (a, b) => 4 * bump(a - 3, b - 6.5) - 4 * bump(a - 7, b - 3.5),
  }),
  volcano: {
    title: 'Maunga Whau volcano',
    labels: ['length (m)', 'width (m)', 'height (m)'],
    ranges: [[-10, 870], [-10, 610], [90, 195]],
    rows: surveyVolcano,
    credit: 'digitised by Ross Ihaka, R datasets',
  },
} satisfies Record<string, Sample>;

export type SampleName = keyof typeof samples;
export const SAMPLES: Record<SampleName, Sample> = samples;
