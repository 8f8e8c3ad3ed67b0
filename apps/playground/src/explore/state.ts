import type { Edits } from './data/points';
import { countInputs } from './data/sample';
import { SAMPLES, type SampleName } from './data/samples';
import type { Job } from './fitting/recipe';
import type { Scene } from './fitting/scene';
import { PREDICTORS, type PredictorName, type Values } from './predictors';
import { positionOf } from './settings';

/** A predictor on the plot. */
export interface Overlay {
  readonly name: PredictorName;
  readonly values: Values;
  /** Which colour it has. No two share one. */
  readonly color: number;
}

/** All that Explore shows. */
export interface State {
  readonly sample: SampleName;
  readonly edits: Edits;
  readonly overlays: readonly Overlay[];
  /** The overlay that the panels explain, and the setting that its error is drawn against. */
  readonly selected: number;
  readonly swept: string;
  readonly query: readonly number[];
  /** Whether the plot reaches beyond the data. */
  readonly wide: boolean;
  /** Whether a polynomial's degrees are judged by a penalty, in place of validation. */
  readonly penalized: boolean;
  readonly lesson?: string;
}

export type Update = (change: (state: State) => State) => void;

export const MAX_OVERLAYS = 6;

/** Each value goes to the setting's nearest stop, and one that is missing or unfit to its initial value. */
export function createOverlay(name: PredictorName, sample: SampleName, color: number, given: Values = {}): Overlay {
  const values = Object.entries(PREDICTORS[name].settings(SAMPLES[sample])).map(([key, setting]) => [
    key,
    setting.stops[positionOf(setting, given[key])] ?? setting.initial,
  ]);
  return { name, color, values: Object.fromEntries(values) };
}

export function jobFor({ name, values }: Overlay, { train, ranges }: Scene): Job {
  return PREDICTORS[name].job(values, { rows: train.y.length, inputs: ranges.length });
}

export const colorOf = ({ color }: Overlay) => `var(--series-${color})`;

export function select(state: State, selected: number, swept?: string): State {
  const keys = Object.keys(state.overlays[selected].values);
  const wanted = swept ?? (selected === state.selected ? state.swept : '');
  return { ...state, selected, swept: keys.includes(wanted) ? wanted : keys[0] };
}

export function setValues(state: State, index: number, values: Values): State {
  const overlay = state.overlays[index];
  const overlays = state.overlays.with(index, { ...overlay, values: { ...overlay.values, ...values } });
  return select({ ...state, overlays }, index, Object.keys(values)[0]);
}

export function addOverlay(state: State, name: PredictorName): State {
  let color = 0;
  while (state.overlays.some((overlay) => overlay.color === color)) color++;
  const overlays = [...state.overlays, createOverlay(name, state.sample, color)];
  return select({ ...state, overlays }, overlays.length - 1);
}

export function removeOverlay(state: State, index: number): State {
  const selected = Math.max(0, state.selected - Number(index <= state.selected));
  return select({ ...state, overlays: state.overlays.toSpliced(index, 1) }, selected);
}

/** Sliders stay where they are, although their values may be in the new sample's units. */
export function changeSample(state: State, sample: SampleName): State {
  const overlays = state.overlays.map(({ name, color, values }) => {
    const [before, after] = [state.sample, sample].map((which) => PREDICTORS[name].settings(SAMPLES[which]));
    const kept = Object.entries(values).map(([key, value]) => [key, after[key].stops[positionOf(before[key], value)]]);
    return createOverlay(name, sample, color, Object.fromEntries(kept));
  });
  return { ...state, sample, overlays, edits: {}, query: initialQuery(sample), lesson: undefined };
}

export function initialQuery(sample: SampleName): number[] {
  const ranges = SAMPLES[sample].ranges.slice(0, countInputs(SAMPLES[sample]));
  return ranges.map(([low, high]) => roundWithin(low + 0.6 * (high - low), [low, high]));
}

/** Clamps a coordinate to a range, and drops the digits that are finer than a pixel. */
export function roundWithin(value: number, [low, high]: readonly number[]): number {
  const decimals = Math.max(0, 3 - Math.floor(Math.log10(high - low)));
  return Number(clamp(value, [low, high]).toFixed(decimals));
}

export function clamp(value: number, [low, high]: readonly number[]): number {
  return Math.min(high, Math.max(low, value));
}
