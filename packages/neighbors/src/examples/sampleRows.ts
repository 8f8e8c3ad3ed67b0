/** At most `most` rows: one from each of equal stretches, at golden-ratio offsets so that no period is followed. */
export function sampleRows(rows: number, most: number): number[] {
  const length = Math.min(rows, most);
  return Array.from({ length }, (_, i) => Math.floor(((i + ((i * 0.618034) % 1)) * rows) / length));
}
