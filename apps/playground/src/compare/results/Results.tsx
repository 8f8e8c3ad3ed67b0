import type { LeftOut } from '@predictors/compare';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Card } from '../../ui/Card';
import { count } from '../../ui/format';
import type { Session } from '../analysis/session';
import type { Rank } from '../analysis/worker';
import { Notes } from '../Notes';
import { Predict } from '../predict/Predict';
import { Importances } from './Importances';
import { Outcomes } from './Outcomes';
import { Ranking } from './Ranking';

export interface Run {
  readonly id: number;
  readonly target: string;
  readonly status: 'running' | 'done' | 'cancelled' | 'failed';
  readonly fraction: number;
  readonly current?: string;
  readonly ranking: readonly Rank[];
  readonly rows?: number;
  readonly leftOut?: readonly LeftOut[];
  readonly notes?: readonly string[];
  readonly problem?: string;
}

export function Results({ run, session, onCancel }: { run: Run; session: Session; onCancel: () => void }) {
  const { target, status, fraction, current, ranking, rows = 0, leftOut = [], notes = [], problem } = run;
  const [picked, pick] = useState<string>();
  const name = status === 'done' ? (picked ?? ranking[0].name) : undefined;
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }, []);

  const messages = {
    running: current ? `Fitting ${current}…` : 'Starting…',
    done: `Each of the ${count(rows, 'row')} was predicted by a fit that did not see it. `,
    cancelled: 'Cancelled.',
    failed: '',
  };
  const progress = status === 'running' && (
    <div class="progress">
      <progress value={fraction} aria-label="Progress" />
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
  return (
    <div ref={top} class="results" tabIndex={-1}>
      <Card title={`Ranking for ${target}`} class="standings" tools={progress}>
        <p class="caption" role="status">
          {messages[status]}
        </p>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        {ranking.length > 0 && <Ranking ranking={ranking} picked={name} onPick={pick} />}
        <Notes notes={[...leftOut.map((item) => `Left out ${item.name}: ${item.reason}.`), ...notes]} />
      </Card>
      {name !== undefined && (
        <>
          <Outcomes {...{ session, name, target, rows }} />
          <Importances {...{ session, name }} />
          <Predict {...{ session, name, target }} />
        </>
      )}
    </div>
  );
}
