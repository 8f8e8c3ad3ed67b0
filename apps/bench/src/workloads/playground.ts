import { readTable } from '@predictors/compare';
import { randomLcg, randomNormal } from 'd3-random';
import Papa from 'papaparse';
import type { Sample } from '../../../playground/src/explore/data/sample';
import { fitCurves } from '../../../playground/src/explore/fitting/fitCurves';
import { PREDICTORS, type Predictor } from '../../../playground/src/explore/predictors';
import { workload } from '../workload';

const POINTS = 1000;
const FILE_BYTES = 100 * 2 ** 20;

/** The worker's answer to one move of a slider: a fit, its curve, and its training and validation errors. */
function refit({ settings, job }: Predictor) {
  const noise = randomNormal.source(randomLcg(1))(0, 0.3);
  const examples = (size: number) => {
    const X = Array.from({ length: size }, (_, i) => [(10 * i) / size]);
    return { X, y: X.map(([x]) => Math.sin((x * x) / 5) + noise()) };
  };
  const scene = { train: examples(POINTS), validation: examples(POINTS / 4), ranges: [[0, 10] as const] };
  const sample: Sample = { title: '', labels: [], ranges: [...scene.ranges, [-2, 2]], rows: () => [] };
  const values = Object.entries(settings(sample)).map(([key, { initial }]) => [key, initial]);
  const jobs = [job(Object.fromEntries(values), { rows: POINTS, inputs: 1 })];
  let moves = 0;
  return () => {
    // A new key each time, so that nothing is remembered from the last move.
    const [{ problem }] = fitCurves({ ...scene, key: `${moves++}` }, jobs);
    if (problem) throw new Error(problem);
  };
}

/** Sales as CSV: a date, a category, whole numbers and fractions, and a few gaps. */
function salesFile(delimiter: string, decimal: string): Buffer {
  const random = randomLcg(1);
  const whole = (limit: number) => Math.floor(random() * limit);
  const amount = (limit: number, digits: number) => (random() * limit).toFixed(digits).replace('.', decimal);
  const line = () => [
    new Date(Date.UTC(2020, 0, whole(1500))).toISOString().slice(0, 10),
    ['north', 'south', 'harbour', 'old town'][whole(4)],
    whole(6),
    whole(50) ? 1900 + whole(120) : '',
    amount(300, 1),
    amount(20, 2),
    amount(90, 5),
    amount(180, 5),
    whole(1e6),
  ];
  const blocks = [Buffer.from(`${'sold district rooms built area km lat lon price'.replaceAll(' ', delimiter)}\n`)];
  for (let bytes = 0; bytes < FILE_BYTES; bytes += blocks[blocks.length - 1].length) {
    blocks.push(Buffer.from(Array.from({ length: 1000 }, () => `${line().join(delimiter)}\n`).join('')));
  }
  return Buffer.concat(blocks);
}

function reading(name: string, delimiter: string, decimal: string) {
  const papa = (dynamicTyping: boolean) => () => {
    const file = salesFile(delimiter, decimal);
    return () => Papa.parse(file.toString(), { delimiter, dynamicTyping });
  };
  return workload({
    name: `read 100 MB of ${name}`,
    data: () => ({}),
    ours() {
      const file = salesFile(delimiter, decimal);
      return () => readTable(file);
    },
    peers: [
      { name: 'Papa Parse, cells left as text', js: papa(false) },
      ...(decimal === '.' ? [{ name: 'Papa Parse, dynamicTyping', js: papa(true) }] : []),
    ],
  });
}

export const workloads = [
  ...Object.values(PREDICTORS).map((predictor) =>
    workload({
      name: `slider refit on 1,000 points, where a frame is 16.7 ms: ${predictor.title}`,
      data: () => ({}),
      ours: () => refit(predictor),
      peers: [],
    }),
  ),
  reading('CSV', ',', '.'),
  reading('CSV with decimal commas', ';', ','),
];
