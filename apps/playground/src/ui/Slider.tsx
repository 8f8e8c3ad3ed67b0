import { useId } from 'preact/hooks';

interface Props {
  label: string;
  /** The value as it is shown. */
  text: string;
  /** Which stop it is at, from 0 to `last`. */
  position: number;
  last: number;
  onMove: (position: number) => void;
}

export function Slider({ label, text, position, last, onMove }: Props) {
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={0}
        max={last}
        value={position}
        aria-valuetext={text}
        style={{ '--filled': position / last }}
        onInput={(event) => onMove(event.currentTarget.valueAsNumber)}
      />
      <span class="figure" aria-hidden="true">
        {text}
      </span>
    </div>
  );
}
