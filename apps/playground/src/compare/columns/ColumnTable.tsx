import type { ColumnType, ReadOptions, Table } from '@predictors/compare';
import { useState } from 'preact/hooks';
import { count } from '../../ui/format';

const TYPES: ColumnType[] = ['number', 'date', 'text'];
const FIRST_PAGE = 15;
const PAGE = 200;

interface Props {
  table: Table;
  target?: string;
  unused: string[];
  options: ReadOptions;
  onOptions: (options: ReadOptions) => void;
  onUnused: (names: string[]) => void;
}

/** How each column was read, with the means to correct its type or leave it out. */
export function ColumnTable({ table: { columns }, target, unused, options, onOptions, onUnused }: Props) {
  const [shown, setShown] = useState(FIRST_PAGE);
  function retype(name: string, chosen: string) {
    const lists = TYPES.map((type) => {
      const others = options[type]?.filter((other) => other !== name) ?? [];
      return [type, type === chosen ? [...others, name] : others];
    });
    onOptions({ ...options, ...Object.fromEntries(lists) });
  }
  return (
    <div class="scroller">
      <table class="columns">
        <thead>
          <tr>
            <th>Column</th>
            <th>Type</th>
            <th>Read as</th>
            <th>First values</th>
          </tr>
        </thead>
        <tbody>
          {columns.slice(0, shown).map(({ name, type, reading, missing, values }) => {
            const isUsed = name === target || !unused.includes(name);
            return (
              <tr key={name} class={isUsed ? undefined : 'unused'}>
                <th scope="row">
                  <label class="check">
                    <input
                      type="checkbox"
                      aria-label={`Use ${name}`}
                      checked={isUsed}
                      disabled={name === target}
                      onChange={() => onUnused(isUsed ? [...unused, name] : unused.filter((other) => other !== name))}
                    />
                    <span class="name">{name}</span>
                    {name === target && <span class="badge">target</span>}
                  </label>
                </th>
                <td>
                  <select
                    aria-label={`Type of ${name}`}
                    value={type}
                    onChange={(event) => retype(name, event.currentTarget.value)}
                  >
                    {TYPES.map((each) => (
                      <option key={each}>{each}</option>
                    ))}
                  </select>
                </td>
                <td>
                  {reading}
                  {missing > 0 && <span class="badge gaps">{missing.toLocaleString('en')} missing</span>}
                </td>
                <td class="values">{values.map((value) => value ?? '–').join(' · ')}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {columns.length > shown && (
        <button type="button" class="link" onClick={() => setShown(shown + PAGE)}>
          Show {count(Math.min(PAGE, columns.length - shown), 'more column')}
        </button>
      )}
    </div>
  );
}
