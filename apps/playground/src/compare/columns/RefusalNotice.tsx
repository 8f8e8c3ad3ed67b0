import type { ReadOptions } from '@predictors/compare';
import type { Refusal } from '../analysis/outcome';

interface Props {
  refusal: Refusal;
  options: ReadOptions;
  onChange: (options: ReadOptions) => void;
}

/** Why a file was not read, with a button for each way to settle it. */
export function RefusalNotice({ refusal: { problem, choices }, options, onChange }: Props) {
  return (
    <div class={choices.length ? 'problem question' : 'problem'} role="alert">
      <p>{problem}</p>
      {choices.map((choice) => (
        <button key={choice.label} type="button" onClick={() => onChange(combine(options, choice.options))}>
          {choice.label}
        </button>
      ))}
    </div>
  );
}

function combine(given: ReadOptions, added: ReadOptions): ReadOptions {
  const merged = Object.entries(added).map(([key, value]) => [
    key,
    Array.isArray(value) ? [given[key as keyof ReadOptions] ?? [], value].flat() : value,
  ]);
  return { ...given, ...Object.fromEntries(merged) };
}
