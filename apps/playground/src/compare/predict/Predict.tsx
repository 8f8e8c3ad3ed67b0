import type { Value } from '@predictors/compare';
import { useMemo, useState } from 'preact/hooks';
import { CodeCard } from '../../code/CodeCard';
import { Card } from '../../ui/Card';
import { formatNumber } from '../../ui/format';
import { Icon } from '../../ui/Icon';
import { useLatest } from '../../ui/useLatest';
import type { Session } from '../analysis/session';
import { download } from './download';
import { FieldInput } from './FieldInput';
import { PredictFile } from './PredictFile';
import { writeCode } from './writeCode';

/** A predictor refitted to all rows, put to work on a typed row or a file. */
export function Predict({ session, name, target }: { session: Session; name: string; target: string }) {
  const refitted = useLatest(() => session.analysis().fields(name), [name]);
  const fields = refitted.value;
  const [typed, setTyped] = useState(new Map<string, Value>());
  const cells = useMemo(
    () =>
      (fields ?? []).map(({ name, example }): [string, Value] => [
        name,
        typed.has(name) ? (typed.get(name) as Value) : example,
      ]),
    [fields, typed],
  );
  const row = useLatest(async () => fields && session.analysis().predictRow(name, cells), [cells]);
  const { predicted, low, high, level } = row.value ?? {};
  const problem = refitted.error ?? row.error;

  return (
    <>
      <Card title="Predict a row" class="typed" busy={refitted.busy || row.busy}>
        <div class="fields">
          {fields?.map((field, i) => (
            <FieldInput
              key={field.name}
              field={field}
              value={cells[i][1]}
              onChange={(value) => setTyped(new Map(typed).set(field.name, value))}
            />
          ))}
        </div>
        {problem && <p class="problem">{problem}</p>}
        <div class="answer">
          <output>
            <span class="name">{target}</span>
            <strong>{formatNumber(predicted, 4)}</strong>
            <span>
              {predicted === undefined
                ? !problem && `Fitting ${name} to all rows…`
                : level
                  ? `${Math.round(100 * level)}% interval: ${formatNumber(low, 4)} to ${formatNumber(high, 4)}`
                  : 'There are too few rows for an interval.'}
            </span>
          </output>
          <button
            type="button"
            disabled={!fields}
            onClick={async () => download('model.json', await session.analysis().savedModel(name))}
          >
            <Icon name="download" />
            Download the model
          </button>
        </div>
      </Card>
      <PredictFile {...{ session, name }} />
      {fields && <CodeCard title="Use the model in your own code" code={writeCode(cells)} />}
    </>
  );
}
