import { range } from 'd3-array';
import * as v from 'valibot';
import { visibleRanges } from './data/points';
import { SAMPLES, type SampleName } from './data/samples';
import { PREDICTORS, type PredictorName } from './predictors';
import { clamp, createOverlay, initialQuery, MAX_OVERLAYS, type Overlay, type State, select } from './state';

const OPENING = ['rbf', 'knn,k:5', 'tree,depth:3'];
const MAX_EDITS = 2000;

const sampleName = v.fallback(v.picklist(Object.keys(SAMPLES) as SampleName[]), 'wave');
const predictorName = v.picklist(Object.keys(PREDICTORS) as PredictorName[]);
const below = (limit: number) => v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(limit - 1));

/** The state as a URL's fragment, such as `#sample=wave&fit=knn,k:3&point=12,4.5,1.2`. */
export function toLink({ sample, overlays, selected, swept, query, wide, penalized, lesson, edits }: State): string {
  const fits = overlays.map(({ name, values, color }, i) => {
    const settings = Object.entries(color === i ? values : { ...values, color });
    return ['fit', [name, ...settings.map((setting) => setting.join(':'))]];
  });
  const fields = [
    ['sample', sample],
    ...fits,
    ['show', [selected, swept]],
    ['query', query],
    ...Object.entries({ wide, penalized, lesson }).filter(([, value]) => value),
    ...Object.entries(edits).map(([id, at]) => ['point', [id, ...(at ?? [])]]),
  ];
  const search = new URLSearchParams(fields.map((field) => field.map(String)));
  return `#${search.toString().replace(/%2C|%3A/g, decodeURIComponent)}`;
}

/** Any text gives a state that can be shown: what is missing or unfit takes its default. */
export function fromLink(link: string): State {
  const fields = new URLSearchParams(link.slice(1));
  const sample = v.parse(sampleName, fields.get('sample'));
  const overlays = readOverlays(fields.getAll('fit'), sample);
  const ranges = visibleRanges({ sample, wide: true });
  const place = (numbers: number[], size: number) =>
    v.is(v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(size)), numbers)
      ? numbers.map((value, j) => clamp(value, ranges[j]))
      : null;
  const edits = fields
    .getAll('point')
    .map((point) => point.split(',').map(Number))
    .filter(([id]) => v.is(below(MAX_EDITS), id))
    .map(([id, ...at]) => [id, place(at, ranges.length)]);
  const [selected, swept] = (fields.get('show') ?? '').split(',');
  const state = {
    sample,
    edits: Object.fromEntries(edits),
    overlays: overlays.length ? overlays : readOverlays(OPENING, sample),
    selected: 0,
    swept: '',
    query: place(fields.get('query')?.split(',').map(Number) ?? [], ranges.length - 1) ?? initialQuery(sample),
    wide: fields.has('wide'),
    penalized: fields.has('penalized'),
    lesson: fields.get('lesson') ?? undefined,
  };
  return select(state, v.parse(v.fallback(below(state.overlays.length), 0), +selected), swept);
}

function readOverlays(fits: string[], sample: SampleName): Overlay[] {
  const free = new Set(range(MAX_OVERLAYS));
  return fits.slice(0, MAX_OVERLAYS).flatMap((fit, i) => {
    const [name, ...settings] = fit.split(',');
    const given = Object.fromEntries(settings.map((setting) => setting.split(':')));
    const color = [+given.color, i, ...free].find((wanted) => free.delete(wanted)) as number;
    return v.is(predictorName, name) ? [createOverlay(name, sample, color, given)] : [];
  });
}
