import type { Examples, Range, Scene } from '../fitting/scene';
import type { State } from '../state';
import type { Sample } from './sample';
import { SAMPLES } from './samples';

export interface Point {
  readonly id: number;
  /** The inputs and then y. */
  readonly at: readonly number[];
  /** Whether it is kept for validation. */
  readonly held: boolean;
}

/** Where points now stand, by id, or null for one that was removed. Ids past the sample's are added points. */
export type Edits = Readonly<Record<number, readonly number[] | null>>;

/** The sample's points with the edits made. Every fifth is held out, but an added point is always fitted. */
export function listPoints({ rows, outliers = [] }: Sample, edits: Edits): Point[] {
  const own = rows();
  const isHeld = (id: number) => id < own.length && id % 5 === 2;
  const all: Edits = { ...[...own, ...outliers], ...edits };
  return Object.entries(all).flatMap(([id, at]) => (at ? [{ id: +id, at, held: isHeld(+id) }] : []));
}

export function unusedId(points: readonly Point[], edits: Edits): number {
  return Math.max(-1, ...points.map(({ id }) => id), ...Object.keys(edits).map(Number)) + 1;
}

/** What the plot shows of each input and of y. */
export function visibleRanges({ sample, wide }: Pick<State, 'sample' | 'wide'>): Range[] {
  return SAMPLES[sample].ranges.map(([low, high]) => {
    const margin = wide ? (high - low) * 0.4 : 0;
    return [low - margin, high + margin];
  });
}

export function createScene(state: Pick<State, 'sample' | 'wide' | 'edits'>, points: readonly Point[]): Scene {
  const examples = (held: boolean): Examples => {
    const rows = points.filter((point) => point.held === held).map(({ at }) => at);
    return { X: rows.map((row) => row.slice(0, -1)), y: rows.map((row) => row[row.length - 1]) };
  };
  return {
    key: JSON.stringify([state.sample, state.wide, state.edits]),
    train: examples(false),
    validation: examples(true),
    ranges: visibleRanges(state).slice(0, -1),
  };
}
