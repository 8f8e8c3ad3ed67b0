import { Fragment } from 'preact';
import { formatError, formatNumber } from '../../ui/format';
import type { Rank } from '../analysis/worker';

interface Props {
  ranking: readonly Rank[];
  /** None until the comparison is complete. */
  picked?: string;
  onPick: (name: string) => void;
}

export function Ranking({ ranking, picked, onPick }: Props) {
  // A wild fit would leave no room for the others' bars.
  const longest = Math.max(ranking[0].rmse, ...ranking.filter(({ r2 }) => r2 > -1).map(({ rmse }) => rmse));
  return (
    <div class="scroller">
      <table class="ranking">
        <thead>
          <tr>
            <th>Predictor</th>
            <th class="bar">
              <span class="unseen">Error as a bar</span>
            </th>
            <th class="figure">RMSE</th>
            <th class="figure">R²</th>
            <th class="figure">Seconds</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ name, rmse, r2, seconds, members }) => (
            <Fragment key={name}>
              <tr class={name === picked ? 'picked' : undefined}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="radio"
                      name="predictor"
                      checked={name === picked}
                      disabled={picked === undefined}
                      onChange={() => onPick(name)}
                    />
                    {name}
                  </label>
                </th>
                <td class="bar">
                  <i style={{ width: `${Math.min(100, (100 * rmse) / longest)}%` }} />
                </td>
                <td class="figure">{formatError(rmse, 4)}</td>
                <td class="figure">{r2 > -10 ? r2.toFixed(3).replace('-', '−') : formatNumber(r2)}</td>
                <td class="figure">{seconds.toFixed(2)}</td>
              </tr>
              {members && (
                <tr class="members">
                  <td colSpan={5}>
                    {members.map((member) => `${Math.round(100 * member.share)}% ${member.name}`).join(', ')}
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
    </div>
  );
}
