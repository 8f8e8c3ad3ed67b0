import { fail, restoreBytes, saveBytes } from '@predictors/core';
import { columnOf, MAX_DEPTH, type Tree } from './tree';

/** A tree's arrays in base64. Preorder implies the children, so no saved tree can have a cycle. */
export interface SavedTree {
  readonly splits: string;
  /** One for each split. */
  readonly thresholds: string;
  readonly values: string;
  readonly weights: string;
  readonly target?: number;
  readonly ranges?: string;
}

const splitList = (inputs: number) => (inputs < 64 ? Uint8Array : Int32Array) as Int32ArrayConstructor;

export function saveTree({ splits, thresholds, values, weights, target, ranges }: Tree, inputs: number): SavedTree {
  return {
    splits: saveBytes(new (splitList(inputs))(splits)),
    thresholds: saveBytes(thresholds.filter((_, node) => splits[node])),
    values: saveBytes(values),
    weights: saveBytes(weights),
    ...(target && { target }),
    ...(ranges && { ranges: saveBytes(ranges) }),
  };
}

/** The parameters that every saved model of this package has. */
export interface SavedEnsemble {
  readonly inputs: number;
  /** 0 for a model fitted to a list. */
  readonly targets: number;
  readonly trees: readonly SavedTree[];
}

export function checkSaved(kind: string, name: string, sound: boolean): void {
  if (!sound) fail(kind, `${name} is damaged`, TypeError);
}

const isCount = (x: number) => Number.isSafeInteger(x) && x >= 0;

/** Checks and decodes trees whose leaves each hold `width` numbers, and whose targets are below `firstTargets`. */
export function restoreTrees(
  kind: string,
  { inputs, targets, trees }: SavedEnsemble,
  width: number,
  firstTargets: number,
): Tree[] {
  checkSaved(kind, 'inputs', isCount(inputs));
  checkSaved(kind, 'targets', isCount(targets));
  checkSaved(kind, 'trees', Array.isArray(trees));
  return Array.from(trees, (saved, index) => {
    const name = `trees[${index}]`;
    const check = (sound: boolean, part: string) => checkSaved(kind, `${name}.${part}`, sound);
    const read = <List>(part: keyof SavedTree, List: new (buffer: ArrayBuffer) => List) =>
      restoreBytes(kind, `${name}.${part}`, saved?.[part], List);
    const splits = new Int32Array(read('splits', splitList(inputs)));
    const cuts = read('thresholds', Float64Array);
    const values = read('values', Float64Array);
    const weights = read('weights', Float32Array);
    const ranges = saved.ranges ? read('ranges', Float64Array) : undefined;
    const target = saved.target ?? 0;
    check(isCount(target) && target < firstTargets, 'target');

    const thresholds = new Float64Array(splits.length);
    const links = new Int32Array(splits.length);
    // Pairs of a split whose right child is still to come, and that child's depth.
    const open: number[] = [];
    let leaves = 0;
    let node = 0;
    for (let depth = 0; depth >= 0; node++) {
      if (splits[node]) {
        thresholds[node] = cuts[node - leaves];
        check(
          columnOf(splits[node]) >>> 0 < inputs && !Number.isNaN(thresholds[node]) && ++depth <= MAX_DEPTH,
          'splits',
        );
        open.push(node, depth);
      } else {
        links[node] = leaves++;
        depth = open.pop() ?? -1;
        if (depth > 0) links[open.pop() as number] = node + 1;
      }
    }
    check(node === splits.length, 'splits');
    check(leaves * width === values.length && values.every(Number.isFinite), 'values');
    check(leaves === weights.length && weights.every((weight) => weight >= 0 && weight < Infinity), 'weights');
    return { splits, thresholds, links, values, weights, target, ranges };
  });
}
