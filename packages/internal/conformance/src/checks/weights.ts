import { expect, it } from 'vitest';
import { expectClose } from '../expectClose';
import type { Subject } from '../subject';

export function checkWeights({ X, y, run, tolerance, countsRows, ignoresWeights }: Subject): void {
  it('takes weights of 1 as no weights', () => {
    expectClose(run(X, y, { weights: y.map(() => 1) }), run(X, y), tolerance);
  });

  it('leaves out rows of weight 0, however extreme', () => {
    const extreme = X[0].map(() => 1e9);
    const insert = <Item>(list: Item[], item: Item) => [item, ...list.slice(0, 40), item, ...list.slice(40)];
    const weights = y.map((_, i) => 1 + (i % 2));
    expectClose(
      run(insert(X, extreme), insert(y, 1e12), { weights: insert(weights, 0) }),
      run(X, y, { weights }),
      tolerance,
    );
  });

  it(ignoresWeights ? 'is not changed by other weights' : 'is changed by weights', () => {
    const weights = y.map((_, i) => 1 + (i % 3) ** 2);
    const weighted = run(X, y, { weights });
    if (ignoresWeights) expect(weighted).toEqual(run(X, y));
    else expect(weighted).not.toEqual(run(X, y));
    if (countsRows) return;
    const repeat = <Item>(list: Item[]) => list.flatMap((item, i) => Array<Item>(weights[i]).fill(item));
    expectClose(weighted, run(repeat(X), repeat(y)), tolerance, 'weights as repeated rows');
  });
}
