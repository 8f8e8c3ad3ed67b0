import { readNodes, type TreeNode, type TreeNodesOptions } from './treeNodes';

type Value = number | number[];

/**
 * A tree as indented text, with six digits of each value. Thresholds have up to fifteen.
 *
 * @example
 * console.log(describeTree(model, { names: ['area', 'age'] }));
 * // area ≤ 80, or missing
 * //   → 210 (weight 12)
 * // area > 80
 * //   → 340 (weight 9)
 */
export function describeTree(model: object, options?: TreeNodesOptions): string {
  const { root, names } = readNodes('describeTree', model, options);
  const lines: string[] = [];
  const write = (node: TreeNode<Value>, indent: string) => {
    if (!('left' in node)) {
      const terms = (node.slopes ?? []).map((slope, j) => {
        const center = node.centers?.[j] ?? 0;
        return slope === 0
          ? ''
          : `${typeof slope === 'number' && slope < 0 ? ` − ${brief(-slope)}` : ` + ${brief(slope)}`} · (${names[j]} ${center < 0 ? '+' : '−'} ${brief(Math.abs(center), 12)})`;
      });
      lines.push(`${indent}→ ${brief(node.value)}${terms.join('')} (weight ${brief(node.weight)})`);
      return;
    }
    const set = node.ranges?.map(([low, high]) => `[${brief(low)}, ${brief(high)})`).join(' or ');
    for (const side of ['left', 'right'] as const) {
      const [within, compared] = side === 'left' ? ['in', '≤'] : ['not in', '>'];
      const rule = node.ranges ? `${within} ${set}` : `${compared} ${brief(node.threshold, 15)}`;
      const gaps = node.missing === side;
      const presence = node.threshold >= Number.MAX_VALUE && node.missing === 'right';
      const text = presence ? `is ${gaps ? 'missing' : 'present'}` : `${rule}${gaps ? ', or missing' : ''}`;
      lines.push(`${indent}${node.name} ${text}`);
      write(node[side], `${indent}  `);
    }
  };
  write(root, '');
  return lines.join('\n');
}

function brief(value: Value, digits = 6): string {
  return typeof value === 'number'
    ? `${Number(value.toPrecision(digits))}`
    : `[${value.map((x) => brief(x)).join(', ')}]`;
}
