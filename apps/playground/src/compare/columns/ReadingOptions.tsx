import type { ReadOptions } from '@predictors/compare';
import { useEffect, useState } from 'preact/hooks';

interface Entry {
  key: keyof ReadOptions;
  label: string;
  /** A menu's values and their names. */
  menu?: Record<string, string>;
  hint?: string;
  parse?: (text: string) => unknown;
}

const toList = (text: string) => text.split(',').map((item) => item.trim());

const ENTRIES: Entry[] = [
  { key: 'decimal', label: 'Decimal mark', menu: { point: 'point: 1,234.5', comma: 'comma: 1.234,5' } },
  { key: 'dateOrder', label: 'Date order', menu: { dmy: 'day first', mdy: 'month first', ymd: 'year first' } },
  { key: 'missing', label: 'Missing marks', hint: '-999, unknown', parse: toList },
  { key: 'number', label: 'Columns of numbers', hint: 'their names', parse: toList },
  {
    key: 'header',
    label: 'Header row',
    hint: 'from 1, or 0 for none',
    parse: (text) => (/^\d+$/.test(text) ? +text : undefined),
  },
  { key: 'delimiter', label: 'Delimiter', hint: 'a character, tab or space' },
  { key: 'encoding', label: 'Encoding', hint: 'windows-1251' },
  { key: 'sheet', label: 'Sheet', hint: 'its name' },
];

/** Each shows the terminal's flag too, as the reader's messages name options by it. */
export function ReadingOptions({
  options,
  onChange,
}: {
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}) {
  const isChanged = Object.values(options).some((value) => value !== undefined);
  return (
    <details class="reading">
      <summary>Reading options</summary>
      <div class="fields">
        {ENTRIES.map(({ key, label, menu, hint, parse }) => {
          const value = [options[key] ?? []].flat().join(', ');
          const change = (text: string) => onChange({ ...options, [key]: text ? (parse ?? String)(text) : undefined });
          return (
            // biome-ignore lint/a11y/noLabelWithoutControl: either branch gives it one
            <label key={key}>
              <span>
                {label} <code>--{key.replace('O', '-o')}</code>
              </span>
              {menu ? (
                <select value={value} onChange={(event) => change(event.currentTarget.value)}>
                  <option value="">as the file shows</option>
                  {Object.entries(menu).map(([choice, name]) => (
                    <option key={choice} value={choice}>
                      {name}
                    </option>
                  ))}
                </select>
              ) : (
                <DraftInput value={value} placeholder={hint} onCommit={(text) => change(text.trim())} />
              )}
            </label>
          );
        })}
      </div>
      {isChanged && (
        <button type="button" class="link" onClick={() => onChange({})}>
          Forget all corrections
        </button>
      )}
    </details>
  );
}

/** Keeps what is being typed to itself, so that the file is not read again at every key. */
function DraftInput({
  value,
  placeholder,
  onCommit,
}: {
  value: string;
  placeholder?: string;
  onCommit: (text: string) => void;
}) {
  const [draft, setDraft] = useState(value);
  useEffect(() => setDraft(value), [value]);
  return (
    <input
      value={draft}
      placeholder={placeholder}
      onInput={(event) => setDraft(event.currentTarget.value)}
      onChange={(event) => onCommit(event.currentTarget.value)}
    />
  );
}
