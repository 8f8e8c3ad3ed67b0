import type { Matrix } from '@predictors/core';

/** Copies a square's upper triangle over its lower one, in bands that keep both in the cache. */
export function mirrorUpper({ rows: n, data }: Matrix): void {
  for (let band = 0; band < n; band += 16) {
    for (let j = band; j < n; j++) {
      for (let i = band, end = Math.min(band + 16, j); i < end; i++) data[j * n + i] = data[i * n + j];
    }
  }
}
