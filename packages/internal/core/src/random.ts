/** Uniform numbers in [0, 1). */
export type Random = () => number;

/** Doty-Humphrey's sfc32 generator. Any two whole seeds give unrelated streams. */
export function createRandom(seed = 1): Random {
  let a = 0;
  let b = seed | 0;
  let c = Math.floor(seed / 2 ** 32) | 0;
  let counter = 1;
  const random = () => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
  // The first outputs still resemble the seed.
  for (let i = 0; i < 15; i++) random();
  return random;
}

/** A standard normal number, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/** Shuffles in place. With `count`, only the first `count` places are drawn, which makes them a uniform sample. */
export function shuffle<List extends { length: number; [index: number]: number }>(
  list: List,
  random: Random,
  count = list.length,
): List {
  for (let i = 0; i < count; i++) {
    const j = i + Math.floor(random() * (list.length - i));
    const held = list[i];
    list[i] = list[j];
    list[j] = held;
  }
  return list;
}
