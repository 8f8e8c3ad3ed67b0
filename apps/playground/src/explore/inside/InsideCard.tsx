import { Card } from '../../ui/Card';
import { formatNumber } from '../../ui/format';
import { Slider } from '../../ui/Slider';
import { visibleRanges } from '../data/points';
import { SAMPLES } from '../data/samples';
import type { Inside } from '../fitting/lookInside';
import type { Scene } from '../fitting/scene';
import { PREDICTORS } from '../predictors';
import { roundWithin, type State, type Update } from '../state';
import { Bases } from './Bases';
import { NetworkDiagram } from './NetworkDiagram';
import { TreeDiagram } from './TreeDiagram';
import { Weights } from './Weights';

/** What is inside a model, with the scene and the query that it was found for. */
export interface Insight {
  readonly inside: Inside;
  readonly scene: Scene;
  readonly query: readonly number[];
}

const QUERY_STOPS = 200;

export const takesQuery = ({ family }: Inside) => family === 'weights' || family === 'tree';

interface Props {
  state: State;
  update: Update;
  insight?: Insight;
  busy: boolean;
  problem?: string;
}

export function InsideCard({ state, update, insight, busy, problem }: Props) {
  const { title, about } = PREDICTORS[state.overlays[state.selected].name];
  const { labels } = SAMPLES[state.sample];
  const ranges = visibleRanges(state);
  const inside = insight?.inside;
  const queried = inside && takesQuery(inside);
  return (
    <Card
      title={`Inside: ${title}`}
      class="inside"
      busy={busy}
      tools={queried && <span class="key diamond figure">ŷ = {formatNumber(inside.prediction, 4)}</span>}
    >
      {queried &&
        state.query.map((value, j) => {
          const [low, high] = ranges[j];
          const step = (high - low) / QUERY_STOPS;
          return (
            <Slider
              key={labels[j]}
              label={`query ${labels[j]}`}
              text={formatNumber(value, 5).replace(',', '')}
              position={Math.round((value - low) / step)}
              last={QUERY_STOPS}
              onMove={(at) =>
                update((now) => ({ ...now, query: now.query.with(j, roundWithin(low + at * step, ranges[j])) }))
              }
            />
          );
        })}
      {insight && <View {...insight} labels={labels} />}
      <p class="caption">{problem ?? about}</p>
    </Card>
  );
}

function View({ inside, scene, query, labels }: Insight & { labels: readonly string[] }) {
  const symbols = query.length > 1 ? ['x₁', 'x₂'] : ['x'];
  switch (inside.family) {
    case 'bases':
      return <Bases {...inside} symbols={symbols} scene={scene} label={labels[0]} />;
    case 'weights':
      return <Weights weights={inside.weights} {...{ scene, query }} label={labels[0]} />;
    case 'tree':
      return <TreeDiagram root={inside.root} {...{ query, symbols }} />;
    case 'network':
      return <NetworkDiagram {...inside} symbols={symbols} />;
  }
}
