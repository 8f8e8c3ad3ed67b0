import { groups } from 'd3-array';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CopyButton } from '../../ui/CopyButton';
import { count, formatNumber } from '../../ui/format';
import { type Point, visibleRanges } from '../data/points';
import { countInputs } from '../data/sample';
import { SAMPLES, type SampleName } from '../data/samples';
import type { Fit } from '../fitting/fitCurves';
import type { Insight } from '../inside/InsideCard';
import { LESSONS } from '../lessons';
import { toLink } from '../link';

import { changeSample, clamp, type State, type Update } from '../state';
import { Canvas } from './Canvas';
import { HeatLegend } from './heat';

interface Props {
  state: State;
  update: Update;
  points: Point[];
  fits: (Fit | undefined)[];
  insight?: Insight;
  canFit: boolean;
  busy: boolean;
}

export function PlotCard({ state, update, points, fits, insight, canFit, busy }: Props) {
  const sample = SAMPLES[state.sample];
  const [chosenId, choose] = useState<number>();
  useEffect(() => choose(undefined), [state.sample]);
  const chosen = points.find(({ id }) => id === chosenId);
  const place = (id: number, at: readonly number[] | null) =>
    update((now) => ({ ...now, edits: { ...now.edits, [id]: at } }));
  const isEdited = Object.keys(state.edits).length > 0;
  const lesson = LESSONS.get(state.lesson ?? '');
  const isSurface = countInputs(sample) > 1;
  const held = points.filter((point) => point.held).length;

  // The time that the page opens with is mostly the loading of the code, so only refits are timed.
  const opening = useRef(state.overlays).current;
  const milliseconds = state.overlays === opening && !isEdited ? undefined : fits[state.selected]?.milliseconds;

  return (
    <section class="card stage" aria-label="Plot" aria-busy={busy}>
      <header>
        <select
          aria-label="Sample"
          value={state.sample}
          onChange={({ currentTarget: { value } }) => update((now) => changeSample(now, value as SampleName))}
        >
          {groups(Object.entries(SAMPLES), ([, each]) => countInputs(each)).map(([inputs, members]) => (
            <optgroup key={inputs} label={count(inputs, 'input')}>
              {members.map(([name, { title }]) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
        <label class="check">
          <input type="checkbox" checked={state.wide} onChange={() => update((now) => ({ ...now, wide: !now.wide }))} />
          Zoom out
        </label>
        <CopyButton label="Copy link" text={() => new URL(toLink(state), location.href).href} />
      </header>
      {lesson && <p class="lesson">{lesson.text}</p>}
      <Canvas {...{ state, update, points, fits, insight, chosen, choose, place }} />
      <div class={isSurface ? 'legend heat' : 'legend'}>
        <span class="key dot">{points.length - held} training</span>
        <span class="key ring">{held} validation</span>
        {isSurface ? <HeatLegend sample={sample} /> : sample.truth && <span class="key dotted">true function</span>}
        <span class="spacer" />
        {milliseconds !== undefined && (
          <span class="figure timing">
            {milliseconds < 0.1 ? '< 0.1' : formatNumber(milliseconds, 2)} ms to fit and predict
          </span>
        )}
      </div>
      <div class="legend editing">
        <span class="by-pointer">
          {canFit ? 'Drag a point, or click to add one.' : 'Click the plot to add two or more points.'}
          {sample.credit && ` Data: ${sample.credit}.`}
        </span>
        <span class="by-keys" id="plot-keys">
          <kbd>←</kbd> <kbd>→</kbd> choose a point, <kbd>Shift</kbd> and arrows move it, <kbd>Enter</kbd> adds,{' '}
          <kbd>Delete</kbd> removes.
        </span>
        <span class="unseen" aria-live="polite">
          {chosen?.at.map((value, j) => `${sample.labels[j]} ${value}`).join(', ')}
        </span>
        <span class="spacer" />
        {chosen && isSurface && (
          <label class="check">
            {sample.labels[2]}
            <input
              type="number"
              step="any"
              value={chosen.at[2]}
              onChange={({ currentTarget: { valueAsNumber } }) =>
                Number.isFinite(valueAsNumber) &&
                place(chosen.id, chosen.at.with(2, clamp(valueAsNumber, visibleRanges({ ...state, wide: true })[2])))
              }
            />
          </label>
        )}
        {chosen && (
          <button type="button" class="link" onClick={() => place(chosen.id, null)}>
            Remove point
          </button>
        )}
        {isEdited && (
          <button type="button" class="link" onClick={() => update((now) => ({ ...now, edits: {} }))}>
            Undo all
          </button>
        )}
      </div>
    </section>
  );
}
