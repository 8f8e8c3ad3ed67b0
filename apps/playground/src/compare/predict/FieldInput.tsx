import type { Value } from '@predictors/compare';
import type { Field } from '@predictors/features';

interface Props {
  field: Field & { example: Value };
  value: Value;
  onChange: (value: Value) => void;
}

/** One column's value. Left empty, it is missing. */
export function FieldInput({ field: { name, type, levels, example }, value, onChange }: Props) {
  const hasTime = type === 'date' && `${example}`.includes('T');
  function read(text: string): Value {
    if (text === '') return null;
    return type === 'number' ? +text : hasTime ? `${text}Z` : text;
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch gives it one
    <label>
      <span class="name">
        {name}
        {hasTime && ' (UTC)'}
      </span>
      {levels ? (
        <select value={value ?? ''} onChange={(event) => onChange(read(event.currentTarget.value))}>
          {levels.map((level) => (
            <option key={level} value={level}>
              {level}
            </option>
          ))}
          <option value="">(missing)</option>
        </select>
      ) : (
        <input
          type={type === 'number' ? 'number' : hasTime ? 'datetime-local' : 'date'}
          step="any"
          placeholder="missing"
          defaultValue={`${example ?? ''}`.replace('Z', '')}
          onInput={(event) => onChange(read(event.currentTarget.value))}
        />
      )}
    </label>
  );
}
