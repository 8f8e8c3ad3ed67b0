import { leastIndex, range } from 'd3-array';
import { formatNumber } from '../ui/format';
import type { Sample } from './data/sample';

export type Value = number | string;

/** Numbers get a slider, and words a menu. */
export interface Setting<V extends Value = Value> {
  readonly label: string;
  readonly stops: readonly V[];
  readonly initial: V;
}

export function whole(label: string, first: number, last: number, initial: number): Setting<number> {
  return { label, stops: range(first, last + 1), initial };
}

export function choice<const V extends string>(label: string, ...stops: V[]): Setting<V> {
  return { label, stops, initial: stops[0] };
}

/** Stops in equal ratios, rounded to two digits or by `round`. */
export function ratios(
  label: string,
  first: number,
  last: number,
  initial: number,
  round = twoDigits,
): Setting<number> {
  const stops = [...new Set(range(61).map((i) => round(first * (last / first) ** (i / 60))))];
  return { label, stops, initial: stops[positionOf({ stops }, initial)] };
}

/** A distance in the data's units, given here as shares of the first input's range. */
export function length(label: string, { ranges: [[low, high]] }: Sample, least: number, initial: number) {
  return ratios(label, least * (high - low), (high - low) / 2, initial * (high - low));
}

export function penalty(initial: number): Setting<number> {
  return {
    label: 'penalty λ',
    stops: [0, ...range(-12, 5).map((half) => Number(`${half % 2 ? 3 : 1}e${half >> 1}`))],
    initial,
  };
}

/** The stop nearest to a value, or −1 if there is none. */
export function positionOf({ stops }: Pick<Setting, 'stops'>, value: Value): number {
  if (typeof stops[0] === 'string') return stops.indexOf(value);
  return leastIndex(stops, (stop) => Math.abs(+stop - +value)) ?? -1;
}

export function formatValue(value: Value): string {
  return typeof value === 'number' ? formatNumber(value) : value;
}

function twoDigits(value: number): number {
  return Number(value.toPrecision(2));
}
