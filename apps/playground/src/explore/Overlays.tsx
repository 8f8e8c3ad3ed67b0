import { groups } from 'd3-array';
import { useId, useRef } from 'preact/hooks';
import { formatError } from '../ui/format';
import { Icon } from '../ui/Icon';
import { Slider } from '../ui/Slider';
import { SAMPLES } from './data/samples';
import type { Fit } from './fitting/fitCurves';
import { PREDICTORS, type PredictorName } from './predictors';
import { formatValue, positionOf, type Setting, type Value } from './settings';
import { addOverlay, colorOf, MAX_OVERLAYS, removeOverlay, type State, select, setValues, type Update } from './state';
import { Transport } from './Transport';

const FAMILIES = { bases: 'Linear models', weights: 'Neighbours', tree: 'Trees', network: 'Networks' };

interface Props {
  state: State;
  update: Update;
  fits: (Fit | undefined)[];
  busy: boolean;
}

/** The predictors on the plot, each with its errors and settings. */
export function Overlays({ state, update, fits, busy }: Props) {
  const { overlays, selected, sample } = state;
  const list = useRef<HTMLElement>(null);
  /** The button that was pressed is about to go, and would take the focus with it. */
  const refocus = () => setTimeout(() => list.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus());
  return (
    <section ref={list} class="card overlays" aria-label="Predictors">
      <header>
        <h2>Predictors</h2>
        <span title="Root mean square error on the points that are fitted">training</span>
        <span title="Root mean square error on the points that are held out">validation</span>
      </header>
      {overlays.map((overlay, i) => {
        const { title, settings } = PREDICTORS[overlay.name];
        const fit = fits[i];
        return (
          <fieldset
            key={`${overlay.name} ${overlay.color}`}
            class="overlay"
            aria-label={title}
            style={{ '--series': colorOf(overlay) }}
          >
            <div class="heading">
              <button type="button" aria-pressed={i === selected} onClick={() => update((now) => select(now, i))}>
                {title}
              </button>
              <span class="figure training">
                <span class="unseen">training error </span>
                {formatError(fit?.training)}
              </span>
              <span class="figure validation">
                <span class="unseen">validation error </span>
                {formatError(fit?.validation)}
              </span>
              <button
                type="button"
                class="quiet"
                aria-label={`Remove ${title}`}
                disabled={overlays.length === 1}
                onClick={() => {
                  update((now) => removeOverlay(now, i));
                  refocus();
                }}
              >
                <Icon name="close" />
              </button>
            </div>
            {Object.entries(settings(SAMPLES[sample])).map(([key, setting]) => (
              <Control
                key={key}
                setting={setting}
                value={overlay.values[key]}
                onChange={(value) => update((now) => setValues(now, i, { [key]: value }))}
              />
            ))}
            {'epoch' in overlay.values && <Transport index={i} epoch={+overlay.values.epoch} {...{ update, busy }} />}
            {fit?.problem && <p class="problem">{fit.problem}</p>}
          </fieldset>
        );
      })}
      {overlays.length < MAX_OVERLAYS && (
        <div class="add">
          <h2>Add a predictor</h2>
          {groups(Object.entries(PREDICTORS), ([, { family }]) => family).map(([family, members]) => (
            <div key={family}>
              <h3>{FAMILIES[family]}</h3>
              {members.map(([name, { title }]) => (
                <button
                  key={name}
                  type="button"
                  aria-label={`Add ${title}`}
                  onClick={() => {
                    update((now) => addOverlay(now, name as PredictorName));
                    refocus();
                  }}
                >
                  {title}
                </button>
              ))}
            </div>
          ))}
        </div>
      )}
    </section>
  );
}

function Control({ setting, value, onChange }: { setting: Setting; value: Value; onChange: (value: Value) => void }) {
  const { label, stops } = setting;
  const id = useId();
  if (typeof value === 'number') {
    const slider = { label, text: formatValue(value), position: positionOf(setting, value), last: stops.length - 1 };
    return <Slider {...slider} onMove={(position) => onChange(stops[position])} />;
  }
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {stops.map((stop) => (
          <option key={stop}>{stop}</option>
        ))}
      </select>
    </div>
  );
}
