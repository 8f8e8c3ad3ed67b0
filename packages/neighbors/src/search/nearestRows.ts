/** The k nearest of the rows offered, with ties going to the lower row. */
export interface NearestRows {
  readonly rows: Int32Array;
  /** Squared. */
  readonly distances: Float64Array;
  /** Its one entry is the squared distance beyond which no row is wanted. */
  readonly bound: Float64Array;
  /** Offers a row within the bound. */
  readonly offer: (row: number, distance: number) => void;
  /** Sorts the rows, nearest first, gives their number, and starts afresh. */
  readonly finish: () => number;
}

/** A heap with the farthest row on top. */
export function nearestRows(k: number): NearestRows {
  const rows = new Int32Array(k);
  const distances = new Float64Array(k);
  const bound = new Float64Array(1);
  let count = 0;

  const isFarther = (at: number, row: number, distance: number) =>
    distances[at] === distance ? +(rows[at] > row) : +(distances[at] > distance);
  function put(at: number, row: number, distance: number): void {
    rows[at] = row;
    distances[at] = distance;
  }
  function replaceTop(size: number, row: number, distance: number): void {
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size) child += isFarther(child + 1, rows[child], distances[child]);
      if (!isFarther(child, row, distance)) break;
      put(at, rows[child], distances[child]);
      at = child;
    }
    put(at, row, distance);
  }

  return {
    rows,
    distances,
    bound,
    offer(row, distance) {
      if (count < k) {
        let at = count++;
        for (let parent: number; at && !isFarther((parent = (at - 1) >> 1), row, distance); at = parent) {
          put(at, rows[parent], distances[parent]);
        }
        put(at, row, distance);
      } else if (isFarther(0, row, distance)) replaceTop(k, row, distance);
      if (count === k) bound[0] = distances[0];
    },
    finish() {
      const found = count;
      for (; count > 1; ) {
        const row = rows[--count];
        const distance = distances[count];
        put(count, rows[0], distances[0]);
        replaceTop(count, row, distance);
      }
      count = 0;
      return found;
    },
  };
}
