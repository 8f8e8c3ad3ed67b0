import type { Range } from '../fitting/scene';

export interface Sample {
  readonly title: string;
  /** For each input and then for y: its name, and what the plot shows of it. */
  readonly labels: readonly string[];
  readonly ranges: readonly Range[];
  /** The inputs and then y. */
  readonly rows: () => number[][];
  /** Rows that are never held out for validation. */
  readonly outliers?: number[][];
  /** The function that made-up rows scatter around. */
  readonly truth?: (...x: number[]) => number;
  readonly period?: number;
  readonly credit?: string;
}

export const countInputs = ({ ranges }: Sample) => ranges.length - 1;
