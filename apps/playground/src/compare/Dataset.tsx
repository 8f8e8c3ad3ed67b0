import type { ReadOptions } from '@predictors/compare';
import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Card } from '../ui/Card';
import { count } from '../ui/format';
import { useLatest } from '../ui/useLatest';
import { createSession } from './analysis/session';
import { ColumnTable } from './columns/ColumnTable';
import { ReadingOptions } from './columns/ReadingOptions';
import { RefusalNotice } from './columns/RefusalNotice';
import { Notes } from './Notes';
import { Results, type Run } from './results/Results';

/** One file: how it was read, and the comparison made on it. */
export function Dataset({ file, suggested }: { file: File; suggested?: string }) {
  const [failed, setFailed] = useState(false);
  const session = useMemo(() => createSession(() => setFailed(true)), []);
  useEffect(() => session.stop, []);
  const [options, setOptions] = useState<ReadOptions>({});
  const [unused, setUnused] = useState<string[]>([]);
  const [wanted, setWanted] = useState(suggested);
  const [run, setRun] = useState<Run>();

  const { value: read, busy } = useLatest(async () => session.analysis().read(file, options), [options]);
  const table = read && 'columns' in read ? read : undefined;
  const numeric = table?.columns.filter(({ type }) => type === 'number').map(({ name }) => name) ?? [];
  const target = numeric.find((name) => name === wanted) ?? numeric.at(-1);

  /** A ranking belongs to the choices that it was made with. */
  function discardRun() {
    if (run) session.stop();
    setRun(undefined);
  }
  function reread(changed: ReadOptions) {
    discardRun();
    setOptions(changed);
  }

  async function start(target: string) {
    discardRun();
    const id = performance.now();
    const change = (part: Partial<Run>) =>
      setRun((now) => (now?.id === id && now.status === 'running' ? { ...now, ...part } : now));
    setRun({ id, target, status: 'running', fraction: 0, ranking: [] });
    try {
      change({ ...(await session.analysis().compare(file, options, target, unused, proxy(change))), status: 'done' });
    } catch (error) {
      change({ status: 'failed', problem: (error as Error).message });
    }
  }
  function cancel() {
    session.stop();
    setRun((now) => now && { ...now, status: 'cancelled' });
  }

  if (failed) {
    return (
      <p class="problem" role="alert">
        The page’s worker stopped. Reload the page, and if the file is large, try fewer rows.
      </p>
    );
  }
  const summary = table && `${count(table.rows, 'row')}, ${count(table.columns.length, 'column')}; ${table.format}`;
  return (
    <>
      <Card
        title={file.name}
        class="dataset"
        busy={busy}
        tools={
          <span class="caption" role="status">
            {busy ? 'Reading…' : summary}
          </span>
        }
      >
        {read && 'problem' in read && <RefusalNotice refusal={read} options={options} onChange={reread} />}
        {table && (
          <ColumnTable
            {...{ table, target, unused, options }}
            onOptions={reread}
            onUnused={(names) => {
              discardRun();
              setUnused(names);
            }}
          />
        )}
        <Notes notes={table?.notes ?? []} />
        <ReadingOptions options={options} onChange={reread} />
        {table && target === undefined && (
          <p class="problem">No column holds numbers, so there is nothing to predict. Correct a column’s type above.</p>
        )}
        {target !== undefined && (
          <div class="launch">
            <label>
              Predict
              <select
                aria-label="Target"
                value={target}
                onChange={(event) => {
                  discardRun();
                  setWanted(event.currentTarget.value);
                }}
              >
                {numeric.map((name) => (
                  <option key={name} value={name}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
            <button type="button" class="primary" disabled={busy} onClick={() => start(target)}>
              Compare predictors
            </button>
          </div>
        )}
      </Card>
      {run && <Results key={run.id} {...{ run, session }} onCancel={cancel} />}
    </>
  );
}
