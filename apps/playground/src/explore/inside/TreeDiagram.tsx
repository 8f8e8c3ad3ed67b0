import type { SplitNode, TreeNode } from '@predictors/trees';
import { sort } from 'd3-array';
import { hierarchy, tree } from 'd3-hierarchy';
import { count, formatNumber } from '../../ui/format';
import { useWidth } from '../../ui/useWidth';

const [BOX_WIDTH, BOX_HEIGHT, COLUMN, ROW] = [68, 20, 78, 25];

const branches = (node: TreeNode) => ('left' in node ? [node.left, node.right] : undefined);

/** As many levels as fit, from left to right. In a deeper tree they are the last ones on the query's path. */
export function TreeDiagram({ root, query, symbols }: { root: TreeNode; query: readonly number[]; symbols: string[] }) {
  const [ref, width] = useWidth();
  const levels = Math.max(2, Math.min(4, Math.floor((width - BOX_WIDTH) / COLUMN)));
  const path = [root];
  for (let node = root; 'left' in node; path.push(node))
    node = query[node.index] <= node.threshold ? node.left : node.right;

  const passed = path.slice(0, -1 - levels) as SplitNode[];
  const shown = hierarchy(path[passed.length], branches).each((node) => {
    if (node.depth === levels) node.children = undefined;
  });
  const height = Math.max(200, shown.leaves().length * ROW);
  const laid = tree<TreeNode>()
    .size([height, width - BOX_WIDTH - 2])
    .separation(() => 1)(shown);

  const test = ({ index, threshold }: SplitNode, sign: string) =>
    `${symbols[index]} ${sign} ${formatNumber(threshold, Math.abs(threshold) < 1000 ? 3 : 5)}`;
  const answers = passed.map((node, i) => test(node, path[i + 1] === node.left ? '≤' : '>'));
  function describe(node: TreeNode, isOpen: boolean): string {
    if (!('left' in node)) return `${formatNumber(node.value)}${node.slopes ? ' + …' : ''}`;
    if (!isOpen) return count(hierarchy<TreeNode>(node, branches).leaves().length, 'leaf', 'leaves');
    return test(node, '≤');
  }
  const taken = (node: TreeNode) => (path.includes(node) ? 'taken' : '');
  return (
    <div ref={ref} class="diagram">
      {answers.length > 0 && <p class="caption">After {answers.join(', ')}:</p>}
      <svg
        width={width}
        height={height}
        role="img"
        aria-label={`The query’s path: ${path.map((node) => describe(node, true)).join(', ')}`}
      >
        {sort(laid.links(), ({ target }) => path.includes(target.data)).map(({ source, target }) => (
          <path
            class={`branch ${taken(target.data)}`}
            d={`M${source.y + BOX_WIDTH},${source.x}H${(source.y + BOX_WIDTH + target.y) / 2}V${target.x}H${target.y + 1}`}
          />
        ))}
        {laid.descendants().map(({ x, y, data, children }) => (
          <g class={`node ${'left' in data ? '' : 'leaf'} ${taken(data)}`} transform={`translate(${y + 1},${x})`}>
            <rect y={-BOX_HEIGHT / 2} width={BOX_WIDTH} height={BOX_HEIGHT} rx={children ? 5 : 10} />
            <text x={BOX_WIDTH / 2}>{describe(data, !!children)}</text>
          </g>
        ))}
      </svg>
    </div>
  );
}
