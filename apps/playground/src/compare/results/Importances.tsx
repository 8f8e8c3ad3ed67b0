import { Card } from '../../ui/Card';
import { formatNumber } from '../../ui/format';
import { useLatest } from '../../ui/useLatest';
import type { Session } from '../analysis/session';

const SHOWN = 10;

export function Importances({ session, name }: { session: Session; name: string }) {
  const { value: columns = [], error, busy } = useLatest(() => session.analysis().importances(name), [name]);
  const largest = Math.max(Number.MIN_VALUE, columns[0]?.importance ?? 0);
  return (
    <Card title="Importances" busy={busy}>
      {busy && columns.length === 0 && <p class="caption">Shuffling each column…</p>}
      <table class="importances">
        <tbody>
          {columns.slice(0, SHOWN).map(({ name, importance }) => (
            <tr key={name}>
              <th scope="row" title={name}>
                {name}
              </th>
              <td class="bar">
                <i style={{ width: `${Math.max(0, (100 * importance) / largest)}%` }} />
              </td>
              <td class="figure">{formatNumber(importance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="caption">
        {error ?? 'The rise in RMSE on unseen rows when a column is shuffled.'}
        {columns.length > SHOWN && ` These are the first ${SHOWN} of ${columns.length}.`}
      </p>
    </Card>
  );
}
