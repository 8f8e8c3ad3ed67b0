export type Range = readonly [low: number, high: number];

export interface Examples {
  readonly X: number[][];
  readonly y: number[];
}

/** The points to fit, and the part of the inputs' space that is on show. */
export interface Scene {
  /** Equal for equal scenes. */
  readonly key: string;
  readonly train: Examples;
  readonly validation: Examples;
  /** One for each input. */
  readonly ranges: readonly Range[];
}

/** How many predictions along each input draw a curve, or a surface. */
export const resolution = (inputs: number) => (inputs === 1 ? 600 : 80);

/** The centres of `side` equal cells along each input. The first input changes fastest. */
export function gridOver(ranges: readonly Range[], side = resolution(ranges.length)) {
  const [rows, cols] = [side ** ranges.length, ranges.length];
  const data = new Float64Array(rows * cols).map((_, at) => {
    const [low, high] = ranges[at % cols];
    const cell = Math.floor(at / cols / side ** (at % cols)) % side;
    return low + ((cell + 0.5) / side) * (high - low);
  });
  return { rows, cols, data };
}
