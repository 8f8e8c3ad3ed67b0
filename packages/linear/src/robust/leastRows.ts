/** The places of the `count` least keys, in order of place. */
export function leastRows(keys: Float64Array, count: number): number[] {
  let rows: number[] = [];
  let edge = Infinity;
  for (let i = 0; i < keys.length;) {
    for (; i < keys.length && rows.length < 3 * count; i++) if (keys[i] < edge) rows.push(i);
    if (rows.length <= count) break;
    const sorted = new Float64Array(rows.map((row) => keys[row])).sort();
    const last = sorted[count - 1];
    let ties = count - sorted.indexOf(last);
    rows = rows.filter((row) => keys[row] < last || (keys[row] === last && ties-- > 0));
    edge = last;
  }
  return rows;
}
